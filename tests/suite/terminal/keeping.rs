//! The files that a game played by keys leaves behind.

use std::fs;

use rustix::process::Signal;

use super::desk::{Desk, ESC, YARD};
use super::pty::Pty;

#[test]
fn recordings_replay_through_refusals_cancelled_prompts_deaths_and_continue() {
    let desk = Desk::new("@1+\n...\n###\nn..");
    let mut pty = desk.play(&format!("{YARD} --record first.script"));
    pty.send("glgl")
        .sees("sure?")
        .send(ESC)
        .send("i")
        .sees("Pack")
        .send(ESC)
        .send(".l")
        .choose("Yes");
    pty.sees("YOU DIED").send("\rj...").interrupt();
    let first = desk.suspended();
    assert_eq!((&first["player"]["deaths"], &first["player"]["y"]), (&1.into(), &1.into()));
    assert!(fs::read_to_string(desk.path("first.script")).unwrap().contains("try take"));
    assert_eq!(desk.replayed(&desk.path("first.script")), first);

    fs::remove_file(desk.path("yard.map")).unwrap();
    desk.play("--record second.script").choose("Continue").send("lg..").interrupt();
    let second = desk.suspended();
    assert_eq!(second["turn"], first["turn"].as_u64().unwrap() + 3);
    assert_eq!(desk.replayed(&desk.path("second.script")), second);
    assert_eq!(desk.replayed(&desk.file("recordings/1.script")), first);
    assert_eq!(desk.replayed(&desk.file("recordings/2.script")), second);
}

#[test]
fn two_running_games_never_share_a_file() {
    let desk = Desk::new("@..");
    desk.play(YARD).send(".").interrupt();
    let save = desk.file("suspended.ron");
    let load = format!("--load {}", save.strip_prefix(desk.0.path()).unwrap().display());
    let mut first = desk.play(&load);
    let mut second = desk.play(&load);
    first.send(".").interrupt();
    second.send("...").interrupt();
    assert_eq!(desk.saved(&save)["turn"], 2);
    let saves = desk.files("suspended.ron");
    let others = saves.iter().filter(|path| **path != save);
    assert_eq!(Vec::from_iter(others.map(|path| desk.saved(path)["turn"].clone())), [4]);
}

#[test]
fn a_full_disk_or_an_unwritable_folder_is_told_of_and_the_game_goes_on() {
    for setup in ["ulimit -f 0", "echo > home"] {
        let desk = Desk::new("@..");
        let mut pty = Pty::spawn(desk.command_after(setup, YARD));
        pty.started().send(".").sees("cannot be recorded");
        pty.send(ESC).choose("Quit").sees("could not be suspended");
        pty.send(ESC).send(".").sees("turn 2").send("\x03").sees("Leave all the same");
        pty.send("n.").sees("turn 3").send("\x03").sees("Leave all the same").interrupt();
        pty.sees("cannot be suspended").assert_as_found();
    }
}

#[test]
fn a_finished_game_leaves_a_summary_and_a_row_and_nothing_to_continue() {
    let desk = Desk::new("@1+");
    desk.play(&format!("{YARD} --permadeath")).interrupt();
    let mut pty = desk.play("");
    pty.choose("Continue").send("lgl").choose("Yes").sees("YOU DIED").send("\r");
    pty.sees("New game").interrupt();
    assert!(desk.files("suspended.ron").is_empty());
    assert_eq!(desk.replayed(&desk.file("recordings/1.script"))["player"]["hp"], 0);

    let runs = fs::read_to_string(desk.path("home/history/runs.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = runs.lines().map(|row| row.split('\t').collect()).collect();
    assert_eq!((rows.len(), rows[0].len()), (2, rows[1].len()));
    assert_eq!(rows[1][2..5], ["1", "swallowed by the void", "Yard"]);
    let mut files = fs::read_dir(desk.path("home/history")).unwrap().map(|it| it.unwrap().path());
    let summary = fs::read_to_string(files.find(|it| !it.ends_with("runs.tsv")).unwrap()).unwrap();
    assert!(summary.contains("void in Yard") && summary.contains("broadsword"), "{summary}");
}

#[test]
fn a_signal_ends_a_game_that_cannot_be_saved_without_asking() {
    let desk = Desk::new("@..");
    let mut pty = Pty::spawn(desk.command_after("ulimit -f 0", YARD));
    pty.started().send(".").sees("turn 1").signal(Signal::TERM).exit_code();
    pty.sees("cannot be suspended").assert_as_found();
}

#[test]
fn under_plain_ctrl_c_and_quit_ask_before_a_game_is_dropped() {
    let desk = Desk::new("@..");
    let mut pty = Pty::spawn(desk.command_after("ulimit -f 0", &format!("{YARD} --plain")));
    pty.sees("> ").send("wait\n").sees("You wait").send("\x03").sees("Type yes to leave");
    pty.send("no\nstatus\n").sees("Turn 1.").send("quit\nyes\n");
    assert_eq!(pty.exit_code(), 0);
}

#[test]
fn what_the_screen_has_shown_outlasts_a_kill() {
    let desk = Desk::new("@.+");
    desk.play(YARD).send("...").sees("turn 3").signal(Signal::KILL).exit_code();
    let mut pty = desk.play("");
    pty.choose("Continue").sees("turn 3").send("ll").choose("Yes").sees("YOU DIED");
    pty.signal(Signal::KILL).exit_code();
    assert_eq!(desk.suspended()["player"]["deaths"], 1);
}

#[test]
fn the_menu_offers_a_damaged_saves_backup_and_recording() {
    for row in ["Open the save before it", "Rebuild it from its recording"] {
        let desk = Desk::new("@..");
        desk.play(YARD).send("..").interrupt();
        fs::write(desk.file("suspended.ron"), "spoilt").unwrap();
        desk.play("").choose("Continue").choose(row).sees("turn 2").interrupt();
        assert_eq!(desk.suspended()["turn"], 2);
    }
}

#[test]
fn the_menu_asks_before_it_lays_new_files_over_a_game() {
    let desk = Desk::new("@..");
    desk.play(YARD).interrupt();
    fs::create_dir(desk.path("edit")).unwrap();
    fs::write(desk.path("edit/yard.map"), "@.B").unwrap();
    let before = desk.suspended();
    desk.play("--maps edit").choose("Continue").choose("Keep the").sees("turn 0").interrupt();
    assert_eq!(desk.suspended(), before);
    desk.play("--maps edit").choose("Continue").choose("Lay the").sees("blacksmith").interrupt();
    assert_ne!(desk.suspended(), before);
}
