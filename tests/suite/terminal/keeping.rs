//! The files that a game played by keys leaves behind.

use std::fs;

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
    let (mut first, mut second) = (desk.play(&load), desk.play(&load));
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
        pty.send(ESC).send(".").sees("turn 2").interrupt();
        pty.sees("cannot be suspended").assert_as_found();
    }
}

#[test]
fn a_finished_game_leaves_a_summary_and_a_row_and_nothing_to_continue() {
    let desk = Desk::new("@1+");
    desk.play(YARD).interrupt();
    let mut pty = desk.play("--permadeath");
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
