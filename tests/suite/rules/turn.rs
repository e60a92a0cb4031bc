//! The order of a turn, and the player's own figures.

use super::trials::{SOME, assert_odds, blows, many, trials};
use crate::scene::{Scene, named, scene};

#[test]
fn the_player_starts_with_150_hp_200_stamina_and_nothing_else() {
    let game = scene("@");
    let me = game.player();
    assert_eq!((me.hp, me.max_hp, me.stamina, me.max_stamina), (150, 150, 200, 200));
    assert_eq!((me.runes, me.weapon, game.state().pack.len()), (0, "fists", 0));
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let mut game = scene("#@=n");
    game.run("debug give broadsword \n debug set player.stamina 39");
    assert!(game.refused("move w").contains("wall"));
    assert!(game.refused("unlock").contains("key"));
    assert!(game.refused("skill focus").contains("stamina"));
    for command in ["move n", "take", "drink", "attack e", "use healing_vial", "travel"] {
        game.refused(command);
    }
    assert_eq!(game.game.turn(), 0);
}

#[test]
fn the_player_acts_first_and_then_the_others_oldest_first() {
    let mut game = scene(".@. \n ...");
    let events = game.run(
        "debug god on \n debug spawn hollow_soldier 2 1 \n debug spawn wandering_undead 0 0
         debug spawn forest_keeper 1 1 \n attack s",
    );
    let order: Vec<_> = named(&events, "attack").iter().map(|it| it["by"].clone()).collect();
    assert_eq!(order, ["player", "hollow_soldier", "wandering_undead", "forest_keeper"]);
}

#[test]
fn a_spawn_first_acts_after_the_players_next_turn() {
    let mut game = scene(
        "(legend: {'n': (capabilities: [Spawner(creature: \"red_wolf\", chance: 100, cap: 1)])})
         ---
         @n",
    );
    let first = game.run("wait");
    assert_eq!((named(&first, "spawn").len(), blows(&first, "red_wolf").len()), (1, 0));
    assert_eq!(blows(&game.run("wait"), "red_wolf").len(), 1);
}

#[test]
fn moves_go_eight_ways() {
    let ways = ["nw", "n", "ne", "w", "", "e", "sw", "s", "se"];
    for (index, way) in (0..).zip(ways).filter(|(_, way)| !way.is_empty()) {
        let mut game = scene("... \n .@. \n ...");
        game.run(&format!("move {way}"));
        assert_eq!(game.at(), (index % 3, index / 3), "{way}");
    }
}

#[test]
fn moves_and_blows_cut_corners() {
    let mut game = scene("@#t \n #.#");
    let events = game.run("move se \n move ne");
    assert_eq!(game.at(), (1, 1));
    assert_eq!((blows(&events, "player").len(), blows(&events, "wandering_undead").len()), (1, 2));
}

#[test]
fn a_tile_holds_one_actor_and_any_number_of_items() {
    let mut game = scene("@B");
    game.run("debug give bloodberry \n debug give broadsword \n debug give healing_vial");
    game.run("drop bloodberry \n drop broadsword \n drop healing_vial \n try move e");
    assert_eq!((game.at(), game.items_at(0, 0).len()), ((0, 0), 3));
}

#[test]
fn each_roll_is_independent() {
    let pairs =
        trials(many(), "@t", "wait 2").map(|(_, events)| blows(&events, "wandering_undead"));
    assert_odds(pairs, &[[0, 0], [0, 30], [30, 0], [30, 30]].map(|pair| (pair.to_vec(), 25.0)));
}

#[test]
fn a_blow_takes_its_damage_from_hp() {
    for (game, events) in trials(SOME, "@&", "attack e") {
        assert_eq!(u64::from(game.player().hp), 150 - blows(&events, "hollow_soldier")[0]);
        assert_eq!(u64::from(game.all("hollow_soldier")[0].hp), 200 - blows(&events, "player")[0]);
    }
}

#[test]
fn stamina_regains_a_hundredth_a_turn_and_hp_does_not_return() {
    let mut game = scene("@");
    game.run("debug set player.hp 10 \n debug set player.stamina 100 \n wait 10");
    assert_eq!((game.player().hp, game.player().stamina), (10, 120));
    game.run("wait 100");
    assert_eq!((game.player().hp, game.player().stamina), (10, 200));
}

#[test]
fn results_round_to_the_nearest_and_halves_up() {
    for (max, healed) in [(154, 15), (155, 16), (165, 17)] {
        let mut game = scene("@");
        game.run(&format!("debug set player.max_hp {max} \n debug set player.hp 1"));
        game.run("debug give healing_vial \n use healing_vial");
        assert_eq!(game.player().hp, 1 + healed);
    }
}

#[test]
fn each_action_takes_one_turn_and_changing_weapons_none() {
    let mut game = scene("B@T \n .=.");
    game.run("debug give healing_vial 3 \n debug give old_key \n debug give broadsword");
    game.run("debug give great_knife \n debug set player.runes 5000");
    let actions = [
        "drop healing_vial",
        "take",
        "use healing_vial",
        "unlock",
        "buy healing_vial",
        "sell healing_vial",
        "upgrade broadsword",
        "talk blacksmith",
        "skill focus",
        "wait",
    ];
    for (turn, action) in (1..).zip(actions) {
        game.run(&format!("{action} \n wield great_knife"));
        assert_eq!((game.game.turn(), game.player().weapon), (turn, "great_knife"), "{action}");
    }
}

#[test]
fn sight_reaches_12_tiles_and_walls_block_it() {
    let is_seen = |map: &str, x: u32| {
        let events = scene(map).run(&format!("debug spawn living_branch {x} 0"));
        named(&events, "spawn")[0].get("message").is_some()
    };
    assert!(is_seen("@..............", 12));
    assert!(!is_seen("@..............", 13));
    assert!(is_seen("@+~_.", 4));
    assert!(!is_seen("@.#..", 4));
}

#[test]
fn sight_is_symmetric() {
    let rows = ["...#....", ".#....#.", "....#...", "..#....#", "#....#.."];
    let tiles = (0..5).flat_map(|y| (0..8).map(move |x| (x, y)));
    let open: Vec<(usize, usize)> = tiles.filter(|&(x, y)| &rows[y][x..=x] == ".").collect();
    let start = scene(&rows.join("\n")).game;
    let sees = |(x, y), (to_x, to_y)| {
        let script = format!("debug teleport scene {x} {y} \n debug spawn red_wolf {to_x} {to_y}");
        named(&Scene { game: start.clone() }.run(&script), "spawn")[0].get("message").is_some()
    };
    let mut hidden = 0;
    for (index, &one) in open.iter().enumerate() {
        for &other in &open[..index] {
            assert_eq!(sees(one, other), sees(other, one), "{one:?} and {other:?}");
            hidden += usize::from(!sees(one, other));
        }
    }
    assert!(hidden > 0);
}
