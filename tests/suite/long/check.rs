//! Tests that run `check` over the whole campaign, which takes seconds each time.

use crate::check::assert_finds;
use crate::dungeon::{FAULTY_VAULTS, assert_vault_fault};
use crate::input::program::Folder;
use crate::input::saved_forms::{CONTROLS, assert_prints_no_controls};
use crate::sweep::count;

#[test]
#[ignore = "long"]
fn the_built_in_game_is_clean() {
    assert_finds(&[], "", &[]);
}

#[test]
#[ignore = "long"]
fn an_export_checks_clean_and_plays_the_same() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("export out", "").status, 0);
    let paths = ["out", "out/maps", "out/content", "out/maps/burial_ground.map"];
    for path in &paths[..count(1, 4) as usize] {
        let outcome = folder.run(&format!("check {path}"), "");
        assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    }
    let play = |flags| folder.events(flags, "goto broadsword\ntake\nwait 50");
    assert_eq!(play("--maps out/maps --content out/content"), play(""));
}

#[test]
#[ignore = "long"]
fn a_missing_portrait_is_a_warning_and_a_misdrawn_one_a_fault() {
    let creature =
        |more| format!("{{\"imp\": (name: \"imp\", look: (glyph: 'i'), hp: 1, {more})}}");
    let finds = |file, text: &str, expected: &[_]| assert_finds(&[(file, text)], file, expected);
    finds(
        "creatures.ron",
        &creature("lore: \"Small.\""),
        &[("warning creatures.ron:1:2", "no portrait for imp")],
    );
    finds(
        "creatures.ron",
        &creature("portrait: \"plaier\""),
        &[("warning creatures.ron:1:", "unknown portrait")],
    );
    finds("creatures.ron", &creature("lore: \"Small.\", portrait: \"player\""), &[]);
    for (row, cause) in [
        ("...", "has 3 pixels"),
        ("x...........", "no ink for 'x'"),
        ("............", "has 1 rows"),
    ] {
        let portrait = format!("{{\"imp\": (inks: {{}}, rows: [\"{row}\"])}}");
        finds("portraits.ron", &portrait, &[("error portraits.ron:1:", cause)]);
    }
}

/// The faults of the campaign after replacing `from` with `to` in every file of `folder`.
fn faults_after_replacing(folder: &str, from: &str, to: &str) -> String {
    let copy = Folder::with(&[]);
    assert_eq!(copy.run("export .", "").status, 0);
    for entry in std::fs::read_dir(copy.path().join(folder)).unwrap() {
        let path = entry.unwrap().path();
        if let Ok(text) = std::fs::read_to_string(&path) {
            std::fs::write(path, text.replace(from, to)).unwrap();
        }
    }
    let outcome = copy.run("check --json .", "");
    assert_eq!(outcome.status, 1);
    outcome.json().iter().map(|fault| format!("{}\n", fault["message"].as_str().unwrap())).collect()
}

#[test]
#[ignore = "long"]
fn the_campaign_fails_without_its_lantern() {
    let faults = faults_after_replacing("content/shops", "\"lantern\"", "\"jerky\"");
    for ending in ["ending_wake", "ending_dream"] {
        let reason = format!("\"{ending}\" cannot be reached, for want of the item \"lantern\"");
        assert!(faults.contains(&reason), "{faults}");
    }
}

#[test]
#[ignore = "long"]
fn the_campaign_fails_without_either_altar() {
    for leap in ["high_jump", "double_jump"] {
        let faults =
            faults_after_replacing("maps", &format!("SetFlag(\"{leap}\")"), "Tell(\"Gone\")");
        let reason = format!("\"ending_wake\" cannot be reached, for want of the flag \"{leap}\"");
        assert!(faults.contains(&reason), "{faults}");
    }
}

#[test]
#[ignore = "long"]
fn every_faulty_vault_is_told_at_its_line_and_column() {
    for vault in FAULTY_VAULTS {
        for path in &["maps/vaults/mine.map", "maps"][..count(1, 2) as usize] {
            assert_vault_fault(vault, path);
        }
    }
}

#[test]
#[ignore = "long"]
fn check_prints_no_control_characters() {
    assert_prints_no_controls("check own", &CONTROLS[..count(1, 2) as usize]);
}
