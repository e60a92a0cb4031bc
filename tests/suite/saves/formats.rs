//! Real files of each released format, which every later release must open whole.

use designborne::{Content, Game};
use serde_json::Value;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats");

/// What is the player's own. Maximums and AC are left out, since they follow from the content.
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

/// Each `NAME.save` has beside it, as `NAME.json`, its state on the day that it was written.
#[test]
fn every_released_save_opens_whole_and_plays_on() {
    let paths = std::fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let saves: Vec<_> = paths.filter(|it| it.extension().is_some_and(|it| it == "save")).collect();
    assert!(saves.len() >= 4);
    for path in saves {
        let then: Value =
            serde_json::from_slice(&std::fs::read(path.with_extension("json")).unwrap()).unwrap();
        let mut game = Game::load(std::fs::read(&path).unwrap(), Content::builder())
            .unwrap_or_else(|error| panic!("{error}"));
        let now = serde_json::to_value(game.state()).unwrap();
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
