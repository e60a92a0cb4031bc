//! The game obeys what the player pressed, and nothing else that the terminal sends.

use std::thread::sleep;
use std::time::Duration;

use super::desk::{Desk, YARD};
use super::keys::with_config;
use super::playing::on_map;
use super::pty::Pty;

#[test]
fn esc_joined_to_the_next_key_cancels_and_then_presses_that_key() {
    // As tmux sends Esc with Enter, a letter, an arrow, and a digit that has an Alt binding.
    for (joined, sign) in [
        ("\x1b\r", "Actions"),
        ("\x1by", "in the way"),
        ("\x1b[1;3D", "turn 2"),
        ("\x1b4", "turn 2"),
    ] {
        let (_home, mut pty) = on_map("@.+");
        pty.send("l").sees("turn 1").send("l").sees("Are you sure?").send(joined);
        pty.until("the question to close", |screen| !screen.contents().contains("Are you sure?"));
        pty.sees(sign).sees("150/150");
    }
}

#[test]
fn esc_then_enter_does_not_confirm_the_chosen_row() {
    let (_home, mut pty) = on_map("@.+");
    pty.send("l").sees("turn 1").send("l").sees("Are you sure?");
    pty.send("\x1b[B").sees("> y)").send("\x1b\r").sees("Actions").sees("150/150");
}

#[test]
fn alt_with_a_key_can_be_bound_and_is_then_one_key() {
    let (_home, mut pty) = with_config("", &["--map", "yard.map"]);
    pty.sees("turn 0").send("\x1b1").sees("Pack cell 1 is empty");
    pty.send("\x1b[27u").choose("Options").choose("Keys").choose("Wait a turn").choose("Add a key");
    pty.sees("Press the new key").send("\x1bw").sees("Alt+w");
}

#[test]
fn keys_typed_before_the_game_starts_are_not_played() {
    let desk = Desk::new("@.....");
    let mut pty = Pty::spawn(desk.command_after("read line", YARD));
    pty.send("\rll\rll").started().settles_at(0);

    let mut pty = Pty::spawn(desk.command_after("read line", &format!("{YARD} --plain")));
    pty.send("\re\re\r").sees("Type help").send("status\r").sees("Turn 0");
}

#[test]
fn late_replies_and_split_sequences_type_no_letters() {
    let (_home, mut pty) = on_map("@...\n....\n....\n....");
    pty.send("\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\\x1bP>|kitty(0.35)\x1b\\\x1b[?2026;2$y")
        .settles_at(0);
    pty.send("\x1b[");
    sleep(Duration::from_millis(200));
    // Alone, this letter would be a run to the southwest.
    pty.send("B").settles_at(1);
}

#[test]
fn the_run_key_and_a_move_run_as_shift_and_the_move_do() {
    let after = |keys: &str| {
        let desk = Desk::new("##########\n#@.......#\n##########");
        desk.play(YARD).send(keys).interrupt();
        desk.suspended()["turn"].clone()
    };
    assert_eq!(after("L"), 7);
    assert_eq!(after("/\x1b[C"), 7);
    assert_eq!(after("06"), 7);
    assert_eq!(after("/\x1b[27ul"), 1);
}

#[test]
fn the_run_key_can_be_rebound_and_is_in_the_help() {
    let (_home, mut pty) = with_config(r#"(keys: {"run": ["Space"]})"#, &["--map", "yard.map"]);
    pty.sees("turn 0").send(" ").sees("run which way?").send("l").sees("turn 1");
    pty.send("?").until("the run key", |screen| {
        let text = screen.contents();
        text.lines().any(|line| line.contains("Space") && line.contains("run: then"))
    });
}

#[test]
fn settings_that_already_use_the_run_keys_still_load() {
    let (_home, mut pty) = with_config(r#"(keys: {"wait": ["/", "0"]})"#, &["--map", "yard.map"]);
    pty.sees("turn 0").send("/0").settles_at(2);
}
