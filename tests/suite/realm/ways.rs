//! The routes that `goto`, `journey` and `explore` find through the Realm.

use designborne::Content;

use super::setting::grid;
use crate::scene::{Scene, build, named};

const WALKS: [&str; 2] = ["goto", "journey"];

#[test]
fn walks_leap_and_swing_once_the_player_can_and_wait_for_the_breath() {
    for (map, means, x) in [
        ("@.++..", "flag high_jump", 5),
        ("@.+++++..", "flag double_jump", 8),
        ("@.I++++++I..", "give whip", 11),
    ] {
        for walk in WALKS {
            let mut game = grid(map).play();
            game.refused(&format!("{walk} {x} 0"));
            let events =
                game.run(&format!("debug {means} \n debug set player.stamina 0 \n {walk} {x} 0"));
            assert_eq!((game.at(), named(&events, "leap").len()), ((x, 0), 1), "{walk} on {map}");
        }
    }
}

#[test]
fn exploring_crosses_a_gap() {
    let mut game = grid(&format!("@++{}", ".".repeat(20))).play();
    game.run(
        "explore \n expect player.x == 0 \n debug flag high_jump \n explore \n expect player.x > 3",
    );
}

/// On a map with `s`, a creature with these fields.
fn with_subject(fields: &str, rows: &str) -> Scene {
    let creatures = format!(
        r#"{{"subject": (name: "subject", look: (glyph: 's', colour: "bone"), hp: 50, {fields})}}"#
    );
    let map = format!("(legend: {{'s': (actor: \"subject\")}})\n---\n{rows}");
    let content =
        Content::builder().content("creatures.ron", creatures).map("yard", map).start("yard");
    Scene::new(&build(content), 0)
}

#[test]
fn walks_wait_for_someone_to_stroll_out_of_the_way() {
    for walk in WALKS {
        let mut game = with_subject(
            "side: Neutral, behaviours: [Potter(3)]",
            ".....\n.....\n..@..\n++s++\n++.++\n",
        );
        game.run(&format!("{walk} 2 4"));
        assert_eq!(game.at(), (2, 4), "{walk}");
    }
}

#[test]
fn walks_keep_out_of_a_deadly_shooters_reach() {
    let rows = "....s....\n.........\n@........\n.........\n.........\n";
    for walk in WALKS {
        let mut game = with_subject("damage: 500, hit: 100, range: 3, behaviours: [Attack]", rows);
        let events = game.run(&format!("{walk} 8 2"));
        assert_eq!((game.at(), named(&events, "attack").len()), ((8, 2), 0), "{walk}");
    }
}
