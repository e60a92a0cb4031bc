//! Colours, characters and the mouse suit the terminal that the environment names.

use std::fs;

use vt100::{Color, MouseProtocolMode, Screen};

use super::desk::{Desk, ESC, YARD};
use super::pty::Pty;

const GNU_SCREEN: &str = "export TERM=screen.xterm-256color STY=1.game COLORTERM=truecolor";

fn play(desk: &Desk, setup: &str, args: &str) -> Pty {
    let mut pty = Pty::spawn(desk.command_after(setup, args));
    pty.sees("Enter actions");
    pty
}

fn has_ink(screen: &Screen, is_wanted: fn(Color) -> bool) -> bool {
    let mut cells = (0..24).flat_map(|row| (0..80).filter_map(move |it| screen.cell(row, it)));
    cells.any(|cell| is_wanted(cell.fgcolor()))
}

#[test]
fn true_colour_is_used_where_the_name_of_the_terminal_promises_it() {
    for (setup, is_true_colour) in [
        ("export TERM=xterm-kitty", true),
        ("export TERM=vte-256color", false),
        (GNU_SCREEN, false),
    ] {
        let desk = Desk::new("@..");
        let pty = play(&desk, setup, YARD);
        let screen = pty.parser.screen();
        assert_eq!(has_ink(screen, |ink| matches!(ink, Color::Rgb(..))), is_true_colour, "{setup}");
        assert!(
            is_true_colour || has_ink(screen, |ink| matches!(ink, Color::Idx(16..))),
            "{setup}"
        );
    }
}

#[test]
fn ascii_comes_from_the_flag_or_the_locale_and_is_not_stored() {
    for (setup, flag, is_ascii) in
        [(":", "", false), (":", "--ascii", true), ("export LC_ALL=C", "", true)]
    {
        let desk = Desk::new("@..");
        let mut pty = play(&desk, setup, &format!("{YARD} {flag}"));
        assert_eq!(pty.parser.screen().contents().is_ascii(), is_ascii, "{setup} {flag}");
        pty.send("M").sees("Sound on").interrupt();
        assert!(play(&desk, ":", YARD).parser.screen().contents().contains('·'), "{setup} {flag}");
    }
}

#[test]
fn a_replay_and_the_plain_game_take_ascii_too() {
    let desk = Desk::new("(name: \"Zoë’s yard\")\n---\n@..");
    fs::write(desk.path("walk.script"), "move e").unwrap();
    let mut pty = desk.play("replay walk.script --map yard.map --ascii");
    assert!(pty.sees("Zoe's yard").parser.screen().contents().is_ascii());

    let told = desk.0.run(&format!("{YARD} --plain --ascii"), "status").out;
    assert!(told.is_ascii() && told.contains("Zoe's yard"), "{told}");
    Pty::spawn(desk.command_after("export LC_ALL=C", &format!("{YARD} --plain")))
        .sees("Zoe's yard");
}

#[test]
fn a_dumb_terminal_gets_the_plain_game() {
    let desk = Desk::new("@..");
    let mut pty = Pty::spawn(desk.command_after("export TERM=dumb", YARD));
    assert!(!pty.sees("Type help").parser.screen().alternate_screen());
    assert_eq!(pty.send("e\rquit\r").exit_code(), 0);
    assert_eq!(desk.suspended()["turn"], 1);

    let mut pty = Pty::spawn(desk.command_after("export TERM=dumb", "replay walk.script"));
    assert_eq!(pty.sees("dumb terminal").exit_code(), 2);
}

#[test]
fn the_mouse_is_off_in_gnu_screen_and_only_there() {
    let desk = Desk::new("@..");
    let mut pty = play(&desk, GNU_SCREEN, YARD);
    assert_eq!(pty.parser.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    pty.send("M").sees("Sound on").interrupt();
    let pty = play(&desk, ":", YARD);
    assert_eq!(pty.parser.screen().mouse_protocol_mode(), MouseProtocolMode::ButtonMotion);
}

#[test]
fn without_an_alternate_screen_the_prompt_comes_back_on_a_clear_one() {
    let desk = Desk::new("@..");
    let mut pty = play(&desk, GNU_SCREEN, YARD);
    pty.send(ESC).choose("Quit").exit_code();
    let output = String::from_utf8_lossy(&pty.transcript);
    let without = output.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "");
    pty.parser.process(without.as_bytes());
    let screen = pty.parser.screen();
    assert_eq!((screen.contents().trim(), screen.cursor_position()), ("", (0, 0)));
}
