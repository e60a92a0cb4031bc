//! `config.ron`, as people's editors save it.

use std::fs;

use super::desk::{Desk, YARD};
use crate::input::saved_forms::forms;

const CONFIG: &str =
    "(\n  name: \"Zoë\",\n  colours: \"none\",\n  keys: {\"wait\": [\"F12\"]},\n)\n";
const F12: &str = "\x1b[24~";

fn desk_with(map: &str, config: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::new(map);
    fs::create_dir(desk.path("home")).unwrap();
    fs::write(desk.path("home/config.ron"), config).unwrap();
    desk
}

#[test]
fn settings_in_any_form_are_obeyed_and_keep_their_accents() {
    for (form, bytes) in forms(CONFIG, &["none", "wait"]) {
        let desk = desk_with("@..", bytes);
        desk.play(YARD).send(F12).send(F12).send(".").interrupt();
        assert_eq!(desk.suspended()["turn"], 2, "{form}");
        assert!(fs::read_to_string(desk.file("suspended.ron")).unwrap().contains("Zoë"), "{form}");
    }
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    // Obeyed, this would leave the game's screen for the shell's.
    let name = "name: \"Zoë\x1b[?1049l\"";
    let desk = desk_with(&format!("({name})\n---\n@.."), format!("({name})"));
    let mut pty = desk.play(YARD);
    pty.send(".").sees("turn 1").sees("Zoë").sees("[?1049l");
    assert!(pty.parser.screen().alternate_screen());
    pty.interrupt();
}

#[test]
fn released_settings_are_still_obeyed() {
    let desk = desk_with("@..", include_bytes!("../../formats/config_v1.ron"));
    desk.play(YARD).send(F12).send(F12).send(".").interrupt();
    assert_eq!(desk.suspended()["turn"], 2);
    assert!(fs::read_to_string(desk.file("suspended.ron")).unwrap().contains("Zoë"));
}
