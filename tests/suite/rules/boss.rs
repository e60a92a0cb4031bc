//! What Abxervyer's fall leaves.

use super::trials::{SOME, trials};
use crate::scene::{Scene, named, scene};

const WAYS: [&str; 2] = ["ancient_woods", "overgrown_sanctuary"];

#[test]
fn his_tile_becomes_a_locked_gate_with_two_destinations_and_his_runes_fall_beside_it() {
    let mut game = scene("@..Y..");
    assert!(game.state().gates.is_empty());
    game.run("debug kill abxervyer \n expect flag abxervyer_defeated");
    let [gate] = &game.state().gates[..] else { panic!("not one gate") };
    assert_eq!((gate.x, gate.y, gate.locked, &gate.to[..]), (3, 0, true, &WAYS[..]));
    assert_eq!(game.piles(), [((2, 0), 5000)]);
}

#[track_caller]
fn assert_runes_and_both_ways_are_reached(game: &Scene) {
    for way in WAYS {
        let mut game = Scene { game: game.game.clone() };
        game.run("debug give old_key \n goto runes \n take");
        game.run(&format!("goto {way} \n unlock \n travel {way}"));
        assert_eq!((game.state().map, game.carried("runes"), game.player().deaths), (way, 5000, 0));
    }
}

#[test]
fn his_gate_can_be_reached_when_he_falls_amid_void() {
    let map = "@.++++++. \n ..+#+++++ \n +++#+++++ \n +++++++.+ \n +++++++++";
    for (x, y) in [(2, 0), (5, 2), (4, 2), (7, 0), (8, 4), (0, 4), (7, 3)] {
        let mut game = scene(map);
        game.run(&format!("debug spawn abxervyer {x} {y} \n debug kill abxervyer"));
        assert_eq!((game.state().gates[0].x, game.state().gates[0].y), (x, y));
        assert_runes_and_both_ways_are_reached(&game);
    }
}

#[test]
fn his_gate_can_be_reached_after_a_fight_across_the_edge_of_the_void() {
    let script =
        "debug god on \n debug give giant_hammer \n wait 6 \n fight abxervyer \n debug god off";
    for (game, _) in trials(3, "@.+++Y \n ..++++", script) {
        assert_runes_and_both_ways_are_reached(&game);
    }
}

#[test]
fn if_one_blow_fells_both_his_fall_counts_first() {
    let mut doubles = 0;
    for (mut game, _) in trials(SOME / 10, "@Y", "debug god on \n debug give giant_hammer") {
        while game.all("abxervyer")[0].hp > 160 {
            game.run("attack e");
        }
        let events = game.run("debug god off \n debug set player.hp 80 \n skill great_slam e");
        if named(&events, "attack")[0]["hit"] == true {
            doubles += 1;
            let fallen: Vec<_> = named(&events, "death").iter().map(|it| &it["kind"]).collect();
            assert_eq!(fallen, ["abxervyer", "player"]);
            game.run("expect flag abxervyer_defeated");
            assert_eq!((game.all("abxervyer").len(), game.state().gates.len()), (0, 1));
        }
    }
    assert!(doubles > 0);
}
