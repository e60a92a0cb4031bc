//! New game, Continue, Load and Replays.

use std::fs;

use super::desk::{Desk, ESC, YARD};
use crate::saves::damage::spoilt;

const SHRINE: &str = "(legend: {'A': (ground: \"shrine\", capabilities: [Shrine()])})\n---\n@A.";

#[test]
fn a_new_game_takes_its_name_and_seed_from_the_form() {
    let desk = Desk::new("@");
    desk.play("").choose("New game").send("Zoë\t77\r").sees("turn 0").send("..").interrupt();
    assert_eq!(desk.suspended(), desk.0.last_state("--seed 77", "wait 2"));
    assert_eq!(desk.replayed(&desk.file("recordings/1.script")), desk.suspended());
    desk.play("").sees("Zoë").choose("Continue").sees("turn 2");
}

#[test]
fn a_named_save_can_be_gone_back_to_and_loaded() {
    let desk = Desk::new(SHRINE);
    let mut pty = desk.play(&format!("{YARD} --record r.script"));
    pty.send(".").send(ESC).choose("Save the game").send("Dusk\r...").sees("turn 4");
    pty.send(ESC).choose("Go back").choose("Yes").sees("turn 1").send(".").interrupt();
    let named = desk.file("saves/Dusk-1.ron");
    assert_eq!((&desk.saved(&named)["turn"], &desk.suspended()["turn"]), (&1.into(), &2.into()));
    assert_eq!(desk.replayed(&desk.file("recordings/1.script"))["turn"], 4);
    assert_eq!(desk.replayed(&desk.path("r.script")), desk.suspended());

    // The suspended game is the newer, and comes first.
    let before = fs::read(&named).unwrap();
    desk.play("")
        .choose("Load")
        .sees("Dusk")
        .send("\x1b[B\r")
        .sees("turn 1")
        .send("..")
        .interrupt();
    assert_eq!((fs::read(&named).unwrap(), desk.files("suspended.ron").len()), (before, 2));
}

#[test]
fn the_menus_refuse_a_spoilt_save_and_leave_it_as_it_was() {
    let desk = Desk::new("@..");
    desk.play(YARD).interrupt();
    let path = desk.file("suspended.ron");
    for (bytes, word) in spoilt(&fs::read_to_string(&path).unwrap()) {
        fs::write(&path, &bytes).unwrap();
        desk.play("").choose("Continue").sees("error").sees(word).interrupt();
        desk.play("").choose("Load").send("\r").sees("error").sees(word).interrupt();
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_replay_pauses_steps_changes_speed_and_seeks() {
    let desk = Desk::new("@..");
    fs::write(desk.path("long.script"), "start yard.map\nwait 5000").unwrap();
    let mut pty = desk.play("replay long.script");
    pty.send(" 5").sees("2500/5000, paused").sees("turn 2500");
    pty.send("\x1b[C").sees("turn 2501").send("\x1b[D\x1b[D").sees("turn 2499");
    pty.send("\x1b[5~").sees("turn 2399").send("\x1b[F").sees("turn 5000");
    pty.send("\x1b[H").sees("turn 0").send("+ ").sees("20 a second");
    pty.send("9+++").sees("the end");
    assert_eq!(pty.send(ESC).exit_code(), 0);
}

#[test]
fn the_last_game_is_among_the_replays() {
    let desk = Desk::new("@..");
    desk.play(YARD).send("l..").interrupt();
    desk.play("").choose("Replays").send("\r").sees("3/3").send(ESC).sees("New game");
}
