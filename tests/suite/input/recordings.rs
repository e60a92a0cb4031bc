//! A recording plays for as long as its own hashes agree.

use std::fs;

use super::program::Folder;

const PEAR: &str = r#"{"pear": (name: "pear", look: (glyph: 'p', colour: "mint"), about: "Ripe.", effects: [Heal(10)])}"#;
const FILES: &str = "--map yard.map --content own";

/// The recording first uses the pear after its first hash.
fn recorded() -> Folder {
    let folder = Folder::with(&[("yard.map", "@.."), ("own/items.ron", PEAR)]);
    let lines = "wait 250\ndebug give pear\ndebug set player.hp 10\nuse pear";
    folder.events(&format!("{FILES} --record a.script"), lines);
    folder
}

/// The exit status, the turn that was reached and the complaint.
fn play_with(items: &str) -> (i32, u64, String) {
    let folder = recorded();
    fs::write(folder.path().join("own/items.ron"), items).unwrap();
    let outcome = folder.run(&format!("script a.script --json {FILES}"), "");
    (outcome.status, outcome.json().pop().unwrap()["turn"].as_u64().unwrap(), outcome.err)
}

#[test]
fn a_change_to_a_comment_does_not_stop_a_recording() {
    assert_eq!(play_with(&format!("// Fruit.\n{PEAR}")), (0, 251, String::new()));
}

#[test]
fn a_recording_stops_at_the_first_wrong_hash_and_says_why() {
    let (status, turn, complaint) = play_with(&PEAR.replace("10", "30"));
    assert_eq!((status, turn), (1, 251));
    for part in ["a.script:", "hash differs", "last agreed on turn 201", "other rules or content"] {
        assert!(complaint.contains(part), "{complaint}");
    }
}

#[test]
fn a_recording_plays_up_to_an_id_that_is_gone() {
    let (status, turn, complaint) = play_with("{}");
    assert_eq!((status, turn), (1, 250));
    assert!(complaint.contains("unknown item \"pear\""), "{complaint}");
}
