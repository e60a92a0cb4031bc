//! What Continue opens, and what the command line may change about it.

use std::fs;

use super::window::{Window, assert_says, game_file, plain};
use crate::input::program::Folder;

const YARD: &str = "--map yard.map --seed 1";

/// A suspended game on a yard, and a folder with a version of the yard that has a sword.
fn yard_and_edit() -> Folder {
    let folder = Folder::with(&[("yard.map", "@.."), ("edit/yard.map", "@.1")]);
    plain(&folder, YARD, "wait");
    folder
}

fn has_sword(folder: &Folder) -> bool {
    plain(folder, "", "continue").contains("broadsword")
}

#[test]
fn permadeath_leaves_a_continued_game_alone() {
    let folder = Folder::with(&[("yard.map", "+@.")]);
    plain(&folder, YARD, "wait");
    let load = format!("--permadeath --load {}", game_file(&folder, "suspended.ron").display());
    for (flags, input) in [("--permadeath", "continue\nw\nyes"), (&load, "w\nyes")] {
        assert_says(&plain(&folder, flags, input), &["is for new games", "You wake"]);
    }
}

#[test]
fn new_files_are_laid_over_a_continued_game_only_after_asking() {
    let folder = yard_and_edit();
    for answer in ["", "back", "keep\nwait"] {
        let out = plain(&folder, "--maps edit", &format!("continue\n{answer}"));
        assert_says(&out, &["stay for good", "type keep", "type lay"]);
        assert!(!out.contains("broadsword") && !has_sword(&folder));
    }
    plain(&folder, "--maps edit", "continue\nlay");
    assert!(has_sword(&folder));
    assert!(!plain(&folder, "--maps edit", "continue").contains("type lay"));
}

#[test]
fn load_lays_new_files_over_the_last_action_unasked() {
    let folder = yard_and_edit();
    Window::open(&folder, "").play("continue\nwait 2").kill();
    let flags = format!("--maps edit --load {}", game_file(&folder, "suspended.ron").display());
    assert_says(&plain(&folder, &flags, "status"), &["broadsword", "Turn 3."]);
    assert!(has_sword(&folder));
}

#[test]
fn a_tried_map_has_continue_only_while_there_is_no_campaign() {
    let folder = yard_and_edit();
    assert_says(&plain(&folder, "", "continue\nstatus"), &["Yard", "Turn 1."]);
    plain(&folder, "--new --seed 1", "wait 2");
    plain(&folder, YARD, "wait 5");
    assert_says(&plain(&folder, "", "continue\nstatus"), &["Turn 2."]);
}

#[test]
fn a_second_window_cannot_copy_a_permadeath_game() {
    let folder = Folder::with(&[("yard.map", "@..")]);
    let _first = Window::open(&folder, &format!("{YARD} --permadeath")).play("wait");
    assert_says(&plain(&folder, "", "continue\nload 1"), &["no such game", "another window"]);
    let load = format!("--plain --load {}", game_file(&folder, "suspended.ron").display());
    assert_says(&folder.run(&load, "").err, &["another window"]);
    assert!(game_file(&folder, "suspended.ron").exists());
}

#[test]
fn continuing_adds_no_file_and_the_one_recording_replays_the_whole_game() {
    let folder = yard_and_edit();
    for _ in 0..3 {
        plain(&folder, "", "continue\nwait");
    }
    assert_eq!(fs::read_dir(game_file(&folder, "recordings")).unwrap().count(), 2);
    let replay = format!("script {} --json", game_file(&folder, "recordings/1.script").display());
    let outcome = folder.run(&replay, "");
    assert_eq!((outcome.status, &outcome.json().pop().unwrap()["turn"]), (0, &4.into()));
}

#[test]
fn a_death_tells_of_the_runes_that_it_erased() {
    let folder = Folder::with(&[("yard.map", "@.+")]);
    let die = "e\ne\nyes";
    let out =
        plain(&folder, &format!("{YARD} --debug"), &format!("debug set player.runes 300\n{die}"));
    assert!(out.contains("300 runes fell") && !out.contains("erased"), "{out}");
    let out = plain(&folder, "--debug", "continue\ndebug kill player\nyes");
    assert_says(&out, &["This death erased 300 runes"]);
}
