//! `new`, `test`, and what a folder means.

use std::fs;

use designborne::{Adventure, Game};

use super::TWO_MAPS;
use crate::check::assert_finds;
use crate::input::program::Folder;

#[test]
fn a_new_adventure_plays_checks_and_passes_its_own_test() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("new old_\"mill", "").status, 0);
    assert_eq!(folder.run("check old_\"mill", "").out, "Found no faults and no warnings.\n");
    let tested = folder.run("test old_\"mill", "");
    assert!(tested.out.ends_with("Ran 1 script: 1 passed, 0 failed.\n"), "{}", tested.err);
    let played = folder.run("old_\"mill --plain", "quit");
    assert!(played.out.contains("Old \"mill. The mill has stopped"), "{}", played.out);
    let bot = folder.run("bot --json --adventure old_\"mill", "");
    assert_eq!(bot.json()[0]["won"], true, "{}", bot.out);
}

#[test]
fn new_leaves_a_folder_that_is_in_use_alone() {
    let folder = Folder::with(&[("mine/maps/yard.map", "@")]);
    let outcome = folder.run("new mine", "");
    assert!(outcome.status == 2 && outcome.err.contains("not empty"), "{}", outcome.err);
    assert_eq!(fs::read_to_string(folder.path().join("mine/maps/yard.map")).unwrap(), "@");
    assert!(!folder.path().join("mine/adventure.ron").exists());
}

#[test]
fn a_folder_means_the_same_to_every_command() {
    let folder = Folder::with(&TWO_MAPS);
    assert_eq!(folder.last_state("--adventure a", "")["map"], "porch");
    assert!(folder.run("play a --plain", "quit").out.contains("Porch, on"));
    assert_eq!(folder.run("bot --json --adventure a", "").json()[0]["map"], "attic");
    for args in ["check a", "check --adventure a", "test a", "test", "test a/Tests/win.script"] {
        let outcome = folder.run(args, "");
        assert_eq!((outcome.status, &*outcome.err), (0, ""), "{args}");
    }
    let content = Adventure::open(folder.path().join("a")).unwrap().content();
    assert_eq!(content.check(), []);
    assert_eq!(Game::new(&content.build().unwrap(), 0).unwrap().state().map, "porch");
}

#[test]
fn a_test_finds_its_adventure_from_inside_it() {
    let folder = Folder::with(&TWO_MAPS);
    let inside = folder.command("test").current_dir(folder.path().join("a/Tests")).output();
    assert!(inside.unwrap().status.success());
}

#[test]
fn the_manifest_names_the_start_however_it_is_typed() {
    let manifests =
        ["(start: \"attic\")", "# Mine.\n(start: “Attic.map”,)", "\u{feff}(\r\nstart: \"attic\")"];
    for manifest in manifests {
        let folder = Folder::with(&[&TWO_MAPS[..], &[("a/Adventure.RON", manifest)]].concat());
        assert_eq!(folder.last_state("--adventure a", "")["map"], "attic", "{manifest}");
    }
    let with = |manifest| [&TWO_MAPS[..], &[("a/adventure.ron", manifest)]].concat();
    assert_finds(&with("// Nothing yet."), "a", &[]);
    assert_finds(&with("(start: \"atic\")"), "a", &[("error a/adventure.ron:1:9", "unknown map")]);
    assert_finds(&with("(nmae: \"A\")"), "a", &[("error a/adventure.ron:1:2", "nmae")]);
}

#[test]
fn maps_that_change_the_campaign_start_where_it_does() {
    let folder = Folder::with(&[("a/maps/burial_ground.map", "@..")]);
    assert_eq!(folder.last_state("--adventure a", "")["map"], "abandoned_village");
}

#[test]
fn an_adventure_with_a_quest_is_not_judged_against_the_campaign() {
    let quest = r#"{"fetch": (name: "Fetch", about: "Get it.", begins: Visited("room"),
        steps: [(text: "Take the vial.", until: Carries("healing_vial"))], rewards: [SetFlag("won")])}"#;
    let with_grid = |grid| [("q/content/quests.ron", quest), ("q/maps/room.map", grid)];
    assert_finds(&with_grid("(goal: \"won\")\n---\n@.a"), "q", &[]);
    let no_vial = [("error q/content/quests.ron:1:2", "healing_vial")];
    assert_finds(&with_grid("(goal: \"won\")\n---\n@.."), "q", &no_vial);
}

#[test]
fn test_prints_a_line_a_script_and_exits_as_script_does() {
    let folder = Folder::with(&[
        ("t/good.script", "expect map == abandoned_village"),
        ("t/more/false.script", "expect player.hp == 1"),
        ("u/typo.script", "expect no flag nobody_sets_this"),
        ("empty/notes.txt", ""),
    ]);
    let failed = folder.run("test t", "");
    let lines = Vec::from_iter(failed.out.lines());
    assert!(lines[0].starts_with("ok") && lines[1].starts_with("FAILED"), "{}", failed.out);
    assert_eq!((failed.status, lines[2]), (1, "Ran 2 scripts: 1 passed, 1 failed."));
    assert!(failed.err.contains("player.hp is 150"), "{}", failed.err);
    for (args, status) in [("t/good.script", 0), ("t u", 2), ("empty", 2), ("lost", 2)] {
        assert_eq!(folder.run(&format!("test {args}"), "").status, status, "{args}");
    }
}

#[test]
fn a_misspelt_command_is_not_taken_for_an_adventure() {
    let outcome = Folder::with(&[]).run("chek", "");
    assert!(
        outcome.status == 2 && outcome.err.contains("did you mean \"check\"?"),
        "{}",
        outcome.err
    );
}
