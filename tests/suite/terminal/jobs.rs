//! Ctrl-Z, with and without a shell that can continue the game.

use rustix::process::Signal;

use super::desk::{Desk, YARD};
use super::pty::Pty;

/// A shell with job control runs `job`, in which `"$@"` is the game. Once the job has stopped, the
/// shell waits for Enter and then runs `then`.
fn under_a_shell(desk: &Desk, job: &str, then: &str) -> Pty {
    let script =
        format!("set -m -- \"$0\" \"$@\"; {job}; echo at the shell; read line; {then}; exit");
    let mut pty = Pty::spawn(desk.command_after(&script, YARD));
    pty.started();
    pty
}

#[test]
fn ctrl_z_saves_and_gives_the_terminal_back_until_the_job_is_continued() {
    // The second job is a script that starts the game and waits for it.
    for job in [r#""$@""#, r#"sh -c '"$@"; true' sh "$@""#] {
        let desk = Desk::new("@..");
        let mut pty = under_a_shell(&desk, job, "fg");
        pty.send(".\x1a").sees("at the shell").assert_as_found();
        assert_eq!(desk.suspended()["turn"], 1);
        pty.send("\r").started().sees("turn 1").send(".").interrupt();
        pty.assert_as_found();
        assert_eq!(desk.suspended()["turn"], 2);
    }
}

#[test]
fn a_stopped_game_ends_when_it_is_killed() {
    let desk = Desk::new("@..");
    let mut pty = under_a_shell(&desk, r#""$@""#, "kill %1; bg; wait");
    let code = pty.send(".\x1a").sees("at the shell").send("\r").exit_code();
    assert_eq!(code, 0, "{}", pty.parser.screen().contents());
    pty.assert_as_found();
}

#[test]
fn without_job_control_ctrl_z_saves_and_play_goes_on() {
    let desk = Desk::new("@..");
    let mut pty = desk.play(YARD);
    pty.send(".").sees("turn 1").parser.process(b"\x1b[2J");
    pty.send("\x1a").sees("turn 1");
    assert_eq!(desk.suspended()["turn"], 1);
    pty.send(".").sees("turn 2").interrupt();
    pty.assert_as_found();
}

#[test]
fn a_game_that_something_else_stopped_takes_the_terminal_again() {
    let desk = Desk::new("@..");
    let mut pty = desk.play(YARD);
    pty.send(".").sees("turn 1").signal(Signal::STOP).parser.process(b"\x1b[?1049l\x1b[2J");
    pty.signal(Signal::CONT).started().sees("turn 1").send(".").sees("turn 2").interrupt();
    pty.assert_as_found();
}
