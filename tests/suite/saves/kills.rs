//! Continue after a kill or a power cut, and after damage to the save.

use std::fs;

use super::window::{Window, assert_says, game_file, plain};
use crate::input::program::Folder;

const YARD: &str = "--map yard.map --seed 1";
const SHADE: &str = "--mode night --calling shade --seed 3";
const RECORDING: &str = "recordings/1.script";

fn killed_after(flags: &str, lines: &str) -> Folder {
    let folder = Folder::with(&[("yard.map", "+@...\n.....")]);
    Window::open(&folder, &format!("{YARD} {flags}")).play(lines).kill();
    folder
}

fn continued(folder: &Folder) -> String {
    plain(folder, "", "continue\nstatus")
}

fn edit(folder: &Folder, name: &str, change: impl FnOnce(String) -> String) {
    let path = game_file(folder, name);
    fs::write(&path, change(fs::read_to_string(&path).unwrap())).unwrap();
}

#[test]
fn a_killed_game_continues_at_its_last_action_again_and_again() {
    let folder = killed_after("", "e\ntake\nwait 2");
    Window::open(&folder, "").play("continue\nwait 4").kill();
    assert_says(&continued(&folder), &["Turn 7."]);
}

#[test]
fn continue_opens_the_game_that_was_played_last() {
    let folder = Folder::with(&[("yard.map", "@..")]);
    let older = Window::open(&folder, YARD).play("wait 3");
    plain(&folder, YARD, "wait");
    // Some file systems keep only coarse times.
    std::thread::sleep(std::time::Duration::from_millis(50));
    older.play("wait 2").kill();
    assert_says(&continued(&folder), &["Turn 5."]);

    Window::open(&folder, YARD).play("look").kill();
    assert_says(&continued(&folder), &["Turn 0."]);
}

#[test]
fn a_torn_end_of_the_recording_is_dropped_and_the_recording_goes_on() {
    for tear in ["move s", "expect hash == 12", "\0\0\0\0wait\n", "# unread: [Sce"] {
        let folder = killed_after("", "wait 3");
        edit(&folder, RECORDING, |text| text + tear);
        assert_says(&plain(&folder, "", "continue\nstatus\nwait"), &["Turn 3."]);
        let recording = game_file(&folder, RECORDING);
        let outcome = folder.run(&format!("script {} --json", recording.display()), "");
        assert_eq!((outcome.status, &outcome.json().pop().unwrap()["turn"]), (0, &4.into()));
    }
}

#[test]
fn a_garbled_line_ends_the_recording_and_the_loss_is_told() {
    let folder = killed_after("", "wait 3");
    edit(&folder, RECORDING, |text| text + "%%%\nwait\n");
    assert_says(&continued(&folder), &["recording is damaged", "last 2 actions", "Turn 3."]);
}

#[test]
fn under_other_rules_only_what_a_hash_confirms_is_kept_and_the_loss_is_told() {
    let folder = killed_after("", "wait 230");
    edit(&folder, RECORDING, |text| text.replacen("rules ", "rules 0", 1));
    let before = fs::read(game_file(&folder, RECORDING)).unwrap();
    assert_says(&continued(&folder), &["rules have changed", "last 29 actions", "Turn 201."]);
    assert_eq!(fs::read(game_file(&folder, RECORDING)).unwrap(), before);
    assert!(!continued(&folder).contains("rules have changed"));
}

#[test]
fn a_recording_that_leads_elsewhere_is_not_followed() {
    let folder = killed_after("", "wait 230");
    edit(&folder, RECORDING, |text| text.replacen("wait", "move w", 1));
    assert_says(&continued(&folder), &["last 230 actions", "Turn 0. Deaths: 0"]);
}

#[test]
fn a_death_is_in_the_save_before_it_is_shown() {
    let folder = Folder::with(&[("yard.map", "+@.")]);
    let mut window = Window::open(&folder, YARD);
    window.send("w\nyes").hears("YOU DIED");
    window.kill();
    fs::remove_file(game_file(&folder, RECORDING)).unwrap();
    assert_says(&continued(&folder), &["Deaths: 1"]);
}

#[test]
fn a_kill_does_not_undo_a_permadeath() {
    let folder = Folder::with(&[("yard.map", "+@.")]);
    let mut window = Window::open(&folder, &format!("{YARD} --permadeath")).play("wait");
    let save = game_file(&folder, "suspended.ron");
    let alive = fs::read(&save).unwrap();
    window.send("w\nyes").hears("YOU DIED");
    window.kill();
    assert!(!save.exists() && !game_file(&folder, "suspended.ron.bak").exists());

    // As if the kill had come between the recording of the death and the removal of the save.
    fs::write(&save, alive).unwrap();
    let out = plain(&folder, "", "continue\nstatus");
    assert_says(&out, &["Deaths: 1", "The summary is in"]);
    assert!(!save.exists());
}

#[test]
fn going_back_to_a_save_outlasts_a_kill() {
    let map = "(legend: {'A': (ground: \"shrine\", capabilities: [Shrine()])})\n---\n@A.";
    let folder = Folder::with(&[("yard.map", map)]);
    Window::open(&folder, YARD).play("wait\nsave dusk\nwait 3").kill();
    Window::open(&folder, "").play("continue\nback\nyes").kill();
    assert_says(&continued(&folder), &["Turn 1."]);
}

#[test]
fn a_damaged_save_is_rescued_from_its_backup_or_its_recording() {
    for flags in ["", "--permadeath"] {
        for word in ["backup", "recording"] {
            let folder = Folder::with(&[("yard.map", "@..")]);
            plain(&folder, &format!("{YARD} {flags}"), "wait 3");
            fs::write(game_file(&folder, "suspended.ron"), "spoilt").unwrap();
            let out = plain(&folder, "", &format!("continue\n{word}\nstatus"));
            assert_says(&out, &["damaged", "type backup", "type recording", "Turn 3."]);
            assert_eq!(fs::read(game_file(&folder, "suspended.ron.old")).unwrap(), b"spoilt");
            assert_says(&continued(&folder), &["Turn 3."]);
        }
    }
}

#[test]
fn a_permadeath_game_never_goes_back_to_an_earlier_file() {
    let folder = Folder::with(&[("yard.map", "@..")]);
    plain(&folder, &format!("{YARD} --permadeath"), "wait 3");
    for earlier in ["suspended.ron.bak", "recordings/1.ron"] {
        let load = format!("--plain --load {}", game_file(&folder, earlier).display());
        let outcome = folder.run(&load, "");
        assert_eq!(outcome.status, 2);
        assert_says(&outcome.err, &["copy of a permadeath game"]);
    }
    fs::write(game_file(&folder, "suspended.ron"), "spoilt").unwrap();
    fs::remove_file(game_file(&folder, RECORDING)).unwrap();
    assert_says(&plain(&folder, "", "continue\nbackup"), &["back to an earlier turn"]);
}

#[test]
fn a_killed_run_continues_at_its_last_action() {
    let folder = Folder::with(&[]);
    let mut window = Window::open(&folder, SHADE);
    window.send("wait\nwait\nstatus").hears("Turn 2. Score");
    window.kill();
    let mut window = Window::open(&folder, "");
    window.send("continue\nwait\nstatus").hears("Turn 3. Score");
    window.kill();
    assert_says(&continued(&folder), &["The Long Night: Shade, level 1", "Turn 3. Score"]);
}

#[test]
fn a_kill_does_not_undo_the_death_that_ends_a_run() {
    let folder = Folder::with(&[]);
    let mut window = Window::open(&folder, &format!("{SHADE} --debug"));
    window.send("wait\nstatus").hears("Turn 1. Score");
    let save = game_file(&folder, "suspended.ron");
    let alive = fs::read(&save).unwrap();
    window.send("debug kill player").hears("YOU DIED");
    window.kill();
    assert!(!save.exists() && !game_file(&folder, "suspended.ron.bak").exists());

    // As if the kill had come between the recording of the death and the removal of the save.
    fs::write(&save, alive).unwrap();
    let out = plain(&folder, "", "scores\ncontinue\nstatus");
    assert_says(&out, &["Struck down from outside the dream on level 1 of 12, after"]);
    assert_eq!(out.matches("(practice): Shade").count(), 1, "{out}");
    assert!(!save.exists() && !out.contains("Turn 1. Score"));
}
