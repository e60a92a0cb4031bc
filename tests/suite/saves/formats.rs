//! Real files of each released format, which every later release must open whole.

use designborne::{Content, ContentBuilder, Game};
use serde_json::Value;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats");

/// The parts of a state that the player owns. Maximums and AC are left out, since they follow from the content.
const KEPT: &[&str] = &[
    "/map",
    "/turn",
    "/pack",
    "/player/runes",
    "/player/deaths",
    "/player/weapon",
    "/player/level",
    "/player/exp",
    "/player/training",
    "/player/hp",
];

const KEPT_SINCE_VERSION_2: &[&str] = &["/mode", "/calling", "/counters", "/switches", "/timers"];

/// Each `NAME.save` has beside it, as `NAME.json`, its state on the day that it was written.
#[test]
fn every_released_save_opens_whole_and_plays_on() {
    let paths = std::fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let saves: Vec<_> = paths.filter(|it| it.extension().is_some_and(|it| it == "save")).collect();
    assert!(saves.len() >= 15);
    for path in saves {
        let then: Value =
            serde_json::from_slice(&std::fs::read(path.with_extension("json")).unwrap()).unwrap();
        let mut game = Game::load(std::fs::read(&path).unwrap(), Content::builder())
            .unwrap_or_else(|error| panic!("{error}"));
        let mut now = serde_json::to_value(game.state()).unwrap();
        // A save that was written when no item had an affix must not have gained one.
        if then.pointer("/pack/0/affixes").is_none() {
            for held in now["pack"].as_array_mut().unwrap() {
                let affixes = held.as_object_mut().unwrap().remove("affixes");
                assert_eq!(affixes, Some(Value::Array(vec![])));
            }
        }
        for field in KEPT_SINCE_VERSION_2.iter().filter(|field| then.pointer(field).is_some()) {
            assert_eq!(now.pointer(field), then.pointer(field), "{field} of {}", path.display());
        }
        for field in KEPT {
            assert!(then.pointer(field).is_some(), "{field}");
            assert_eq!(now.pointer(field), then.pointer(field), "{field} of {}", path.display());
        }
        let flags = |state: &Value| state["flags"].as_array().unwrap().clone();
        assert!(flags(&then).iter().all(|flag| flags(&now).contains(flag)), "{}", path.display());

        let before = game.hash();
        game.run("try choose 1\ntry guard\ntry wait").unwrap();
        assert_ne!(game.hash(), before, "{}", path.display());
    }
}

/// Each of these games was saved at the same point in both versions.
const DUNGEON_GAMES: [&str; 4] = ["cellar", "sewer", "crypt", "own_dungeon"];

fn open(name: &str, content: ContentBuilder) -> Game {
    let save = std::fs::read(format!("{FOLDER}/{name}.save")).unwrap();
    Game::load(save, content).unwrap_or_else(|error| panic!("{error}"))
}

/// A vault that every level generated today would have.
fn with_extra_vault() -> ContentBuilder {
    Content::builder().map("short_cut", "(vault: (weight: 60000))\n---\n#####\nD.$.D\n#####")
}

fn stored_levels(game: &Game) -> String {
    game.save().lines().find(|line| line.starts_with("levels:")).unwrap().to_owned()
}

#[test]
fn version_1_levels_keep_every_tile_whatever_vaults_are_added() {
    for name in DUNGEON_GAMES {
        let as_played = stored_levels(&open(&format!("v2_{name}"), Content::builder()));
        assert!(as_played.matches("rows:").count() >= 2, "{name}");
        for version in [1, 2] {
            let game = open(&format!("v{version}_{name}"), with_extra_vault());
            assert_eq!(stored_levels(&game), as_played, "v{version}_{name}");
        }
    }
}

#[test]
fn version_1_stairs_creatures_and_loot_are_where_they_were() {
    for name in DUNGEON_GAMES {
        let json = std::fs::read(format!("{FOLDER}/v1_{name}.json")).unwrap();
        let then: Value = serde_json::from_slice(&json).unwrap();
        let mut game = open(&format!("v1_{name}"), with_extra_vault());
        let now = serde_json::to_value(game.state()).unwrap();
        for list in ["gates", "actors", "items"] {
            let places = |state: &Value| {
                let entries = state[list].as_array().unwrap().iter();
                Vec::from_iter(entries.map(|it| (it["x"].as_i64().unwrap(), it["y"].clone())))
            };
            assert_eq!(places(&now), places(&then), "{list} of {name}");
        }
        assert!(game.run("").unwrap().events.is_empty(), "something is missing from {name}");
    }
}

#[test]
fn a_new_vault_reaches_only_the_levels_that_were_not_visited() {
    let stairs_on = |level: &str, content| {
        let mut game = open("v2_cellar", content);
        game.run(&format!("debug teleport {level}")).unwrap();
        Vec::from_iter(game.state().gates.iter().map(|gate| (gate.x, gate.y)))
    };
    for (level, was_visited) in [("cellar_1", true), ("cellar_2", false)] {
        let is_same = stairs_on(level, with_extra_vault()) == stairs_on(level, Content::builder());
        assert_eq!(is_same, was_visited, "{level}");
    }
}
