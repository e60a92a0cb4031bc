//! The `debug` commands.

use super::trials::blows;
use crate::scene::{named, scene};

#[test]
fn each_takes_no_turn_and_marks_the_game() {
    for cheat in [
        "give bloodberry",
        "set player.hp 5",
        "spawn red_wolf 1 0",
        "kill wandering_undead",
        "kill player",
        "teleport burial_ground",
        "flag reached_tree",
        "god on",
        "endless on",
    ] {
        let mut game = scene("t.@");
        assert!(!game.state().debugged);
        game.run(&format!("debug {cheat}"));
        assert_eq!((game.state().debugged, game.game.turn()), (true, 0), "{cheat}");
    }
}

#[test]
fn give_adds_to_the_pack_and_runes_come_as_the_item() {
    let mut game = scene("@");
    game.run("debug give bloodberry \n debug give healing_vial 4 \n debug give runes 250");
    assert_eq!(["bloodberry", "healing_vial", "runes"].map(|item| game.carried(item)), [1, 4, 250]);
    assert_eq!(game.player().runes, 0);
}

#[test]
fn set_takes_any_number_under_player() {
    for figure in ["x", "y", "hp", "max_hp", "stamina", "max_stamina", "runes", "deaths"] {
        let mut game = scene("@.. \n ... \n ...");
        game.run(&format!("debug set player.{figure} 2"));
        assert_eq!(serde_json::json!(game.player())[figure], 2, "{figure}");
    }
}

#[test]
fn spawn_needs_a_free_tile_and_counts_as_spawned() {
    let mut game = scene("@#_.");
    for x in [0, 1, 2, 9] {
        game.refused(&format!("debug spawn red_wolf {x} 0"));
    }
    game.run("debug spawn red_wolf 3 0");
    assert_eq!(game.places("red_wolf"), [(3, 0)]);
    game.run("debug kill player");
    assert_eq!(game.places("red_wolf"), []);
}

#[test]
fn kill_fells_the_nearest_with_its_loot() {
    let mut game = scene("r..@.r");
    game.refused("debug kill abxervyer");
    let events = game.run("debug kill red_wolf");
    assert_eq!(game.places("red_wolf"), [(0, 0)]);
    let loot = named(&events, "loot");
    assert!(
        loot.iter()
            .any(|it| it["from"] == "red_wolf" && it["item"] == "runes" && it["amount"] == 25)
    );
}

#[test]
fn teleport_goes_to_a_tile_that_exists() {
    let mut game = scene("@#.");
    game.refused("debug teleport scene 3 0");
    game.run(
        "debug teleport burial_ground \n expect map == burial_ground \n debug teleport scene 2 0",
    );
    assert_eq!((game.state().map, game.at()), ("scene", (2, 0)));
}

#[test]
fn a_god_is_hit_as_usual_and_loses_nothing() {
    let mut game = scene("@?");
    assert!(blows(&game.run("debug god on \n wait 20"), "living_branch").contains(&250));
    assert_eq!((game.player().hp, game.player().deaths), (150, 0));
    game.run("debug god off \n wait 20");
    assert!(game.player().deaths > 0);
}

#[test]
fn endless_makes_goods_upgrades_and_skills_free() {
    let mut game = scene("B@T");
    game.run("debug endless on \n buy great_knife \n debug give broadsword");
    game.run("upgrade broadsword \n repeat 9 skill focus");
    assert_eq!((game.carried("great_knife"), game.player().stamina), (1, 200));
    game.run("debug endless off");
    game.refused("upgrade broadsword");
}
