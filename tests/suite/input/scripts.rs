//! The script language.

use designborne::{Content, Script};

use crate::scene::{named, scene};

#[test]
fn case_comments_and_full_directions_are_free() {
    let mut scene = scene("@...\n...a");
    scene.run("# a walk\r\nMOVE East 2 # twice\r\n\r\nMove SOUTHEAST\nTake HEALING_VIAL");
    scene.run("EXPECT Player.X == 3 \n expect item healing_vial \n expect no item old_key");
}

#[test]
fn a_name_means_the_nearest_by_steps_then_row_then_column() {
    scene("a#@..a\n.#....\n.#....\n......").run("goto healing_vial \n expect player.x == 5");
    scene("...a\n.@..\n...a").run("goto healing_vial \n expect player.y == 0");
    scene("a.@.a").run("goto healing_vial \n expect player.x == 0");
}

#[test]
fn goto_takes_a_safe_route_and_stops_short_of_an_actor_or_a_locked_gate() {
    let mut scene = scene("B.@+.~.=\n.....###");
    scene.run("goto puddle \n expect player.x == 5 \n goto gate \n expect player.x == 6");
    scene.run("goto blacksmith \n expect player.x == 1 \n expect player.deaths == 0");
    scene.refused("goto 3 0");
    scene.refused("goto 40 0");
}

#[test]
fn goto_fights_what_bars_the_way() {
    scene("@.r.a").run("debug god on \n goto 4 0 \n expect actors.length == 0");
}

#[test]
fn a_maps_id_means_the_gate_that_leads_there() {
    let gate = r#"'G': (ground: "gate", capabilities: [Gate(to: [(map: "burial_ground")])])"#;
    let mut scene = scene(&format!("(legend: {{{gate}}})\n---\n=@....G"));
    scene.run("goto burial_ground \n travel \n expect map == burial_ground");
}

#[test]
fn a_death_stops_neither_the_script_nor_a_wait() {
    scene("@+").run("repeat 2 move e \n expect player.deaths == 2");
    scene("@?").run("wait 10 \n expect turn == 10 \n expect player.deaths > 1");
}

#[test]
fn try_goes_on_after_a_refusal_but_not_after_a_failed_expect() {
    let mut scene = scene("@");
    assert_eq!(named(&scene.run("repeat 2 try move n \n wait"), "refused").len(), 2);
    scene.refused("try expect turn == 0");
}

#[test]
fn each_operator_compares_as_it_is_written() {
    let mut game = scene("@").game;
    for (operator, wanted) in
        [("==", "-+-"), ("!=", "+-+"), ("<", "--+"), ("<=", "-++"), (">", "+--"), (">=", "++-")]
    {
        let holds = |hp| game.run(&format!("expect player.hp {operator} {hp}")).is_ok();
        let found: String = (149..=151).map(holds).map(|ok| if ok { '+' } else { '-' }).collect();
        assert_eq!(found, wanted, "{operator}");
    }
}

#[test]
fn debug_commands_take_no_turn_and_mark_the_game() {
    for command in [
        "give runes 9",
        "set player.hp 9",
        "spawn red_wolf 1 0",
        "kill wandering_undead",
        "kill player",
        "teleport burial_ground",
        "flag seen",
        "god on",
        "endless on",
    ] {
        let check = "expect turn == 0 \n expect debugged == true";
        scene("@..t").run(&format!("expect debugged == false \n debug {command} \n {check}"));
    }
}

#[test]
fn permadeath_at_the_top_makes_the_first_death_the_last() {
    let script = Script::parse("once", "permadeath\ndebug kill player").unwrap();
    let mut game = script.new_game(Content::builder()).unwrap();
    script.run(&mut game).unwrap();
    assert!(game.is_over());
}
