//! However the game ends, the terminal is as it was found.

use std::io::Read;
use std::time::{Duration, Instant};

use portable_pty::{PtySize, native_pty_system};
use rustix::process::Signal;

use super::desk::{Desk, ESC, YARD};
use super::pty::Pty;

#[test]
fn every_way_out_suspends_the_game_and_restores_the_terminal() {
    let ways: [fn(&mut Pty) -> &mut Pty; 5] = [
        |pty| pty.send(ESC).choose("Quit"),
        |pty| pty.send("\x03"),
        |pty| pty.signal(Signal::TERM),
        |pty| pty.signal(Signal::INT),
        |pty| pty.signal(Signal::HUP),
    ];
    for leave in ways {
        let desk = Desk::new("@..");
        let mut pty = desk.play(YARD);
        assert!(!pty.send("..").sees("turn 2").has_line_settings_as_found());
        assert_eq!(leave(&mut pty).exit_code(), 0);
        pty.assert_as_found();
        assert_eq!(desk.suspended()["turn"], 2);
    }
}

#[test]
fn an_error_is_printed_on_a_terminal_as_it_was_found() {
    let desk = Desk::new("@.\n.@");
    for args in [YARD, "--load absent.ron", "replay absent.script", "--new --record yard.map/r"] {
        let mut pty = Pty::spawn(desk.command_after(":", args));
        assert_eq!(pty.exit_code(), 2, "{args}");
        pty.sees("error").assert_as_found();
    }
}

#[test]
fn when_the_terminal_closes_the_game_suspends_and_exits() {
    for (setup, is_controlling) in [(":", true), ("trap '' HUP", true), ("trap '' HUP", false)] {
        let desk = Desk::new("@..");
        let mut command = desk.command_after(setup, YARD);
        command.set_controlling_tty(is_controlling);
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 100]).unwrap();
        drop(pair.master);
        let closed = Instant::now();
        while child.try_wait().unwrap().is_none() {
            if closed.elapsed() > Duration::from_secs(30) {
                child.kill().unwrap();
                panic!("it outlived its terminal");
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        assert_eq!(desk.suspended()["map"], "yard");
    }
}

#[test]
fn without_a_terminal_play_points_to_script() {
    let outcome = Desk::new("@").0.run("play", "");
    assert!(outcome.status == 2 && outcome.err.contains("designborne script"), "{}", outcome.err);
}
