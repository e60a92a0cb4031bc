//! `goto`, `step` and `fight`.

use super::gates::two_maps;
use super::trials::{SOME, blows, trials};
use crate::scene::scene;

#[test]
fn goto_takes_a_shortest_way_around_walls_and_void() {
    let mut game = scene("@+. \n .#. \n ...");
    game.run("goto 2 0");
    assert_eq!((game.at(), game.game.turn(), game.player().deaths), ((2, 0), 4, 0));
}

#[test]
fn goto_refuses_what_has_no_safe_way() {
    let mut game = scene("#@+a");
    for target in ["0 0", "2 0", "3 0", "9 9", "healing_vial", "bloodberry", "red_wolf"] {
        game.refused(&format!("goto {target}"));
    }
}

#[test]
fn goto_ends_on_an_item_or_ground_and_beside_an_actor_or_a_locked_gate() {
    for (target, x) in [("healing_vial", 5), ("puddle", 6), ("blacksmith", 1), ("beyond", 7)] {
        let mut game = two_maps("B..@.a~.=", "@=");
        game.run(&format!("goto {target}"));
        assert_eq!(game.at(), (x, 0), "{target}");
    }
}

#[test]
fn a_name_means_the_nearest_by_steps_then_y_then_x() {
    for (map, nearest) in [
        ("a#@..a \n .#.### \n .#.### \n ...###", (5, 0)),
        ("..a \n .@. \n a..", (2, 0)),
        ("a.@.a", (0, 0)),
    ] {
        let mut game = scene(map);
        game.run("goto healing_vial");
        assert_eq!(game.at(), nearest);
    }
}

#[test]
fn goto_fights_what_bars_the_way() {
    for (game, _) in trials(SOME / 5, "@.r.*", "debug give giant_hammer \n goto bloodberry") {
        assert_eq!((game.at(), game.all("red_wolf").len()), ((4, 0), 0));
    }
}

#[test]
fn goto_keeps_out_of_a_living_branchs_reach() {
    let mut game = scene("@..?..a \n ....... \n .......");
    assert_eq!(blows(&game.run("goto healing_vial"), "living_branch"), [0; 0]);
    assert_eq!(game.at(), (6, 0));
    scene("@..?..a \n .......").refused("goto healing_vial");
}

#[test]
fn step_takes_one_turn_of_the_way() {
    let mut game = scene("@.a");
    game.run("step healing_vial");
    assert_eq!((game.at(), game.game.turn()), ((1, 0), 1));
    game.run("step healing_vial");
    game.refused("step healing_vial");
}

#[test]
fn fight_closes_in_and_strikes_until_the_foe_falls() {
    let script = "debug god on \n fight wandering_undead";
    for (game, events) in trials(SOME / 5, "@..... \n .....t", script) {
        assert_eq!(game.all("wandering_undead").len(), 0);
        assert_eq!(blows(&events, "player").iter().sum::<u64>(), 7 * 15);
    }
}

#[test]
fn fight_ends_when_the_player_falls_and_the_script_goes_on() {
    let mut game = scene(".@..Y");
    game.run("fight abxervyer \n move w");
    assert_eq!((game.player().deaths, game.at()), (1, (0, 0)));
}
