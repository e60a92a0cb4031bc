//! Live editing and `--debug`.

use std::fs;

use super::desk::{Desk, YARD};

#[test]
fn an_edited_map_reloads_in_place_and_a_mistake_shows_until_it_is_mended() {
    let desk = Desk::new("@1..");
    let mut pty = desk.play(YARD);
    pty.send("lg").sees("turn 2");
    fs::write(desk.path("yard.map"), "@1..B").unwrap();
    pty.sees("blacksmith").send(".").sees("turn 3");
    fs::write(desk.path("yard.map"), "@1..B\n..").unwrap();
    pty.sees("yard.map:2");
    // As editors do that replace the file.
    fs::write(desk.path("yard.tmp"), "@1..T").unwrap();
    fs::rename(desk.path("yard.tmp"), desk.path("yard.map")).unwrap();
    pty.until("the map again", |screen| !screen.contents().contains("yard.map:2"));
    pty.sees("traveller").send(".").interrupt();

    let state = desk.suspended();
    assert_eq!((&state["turn"], &state["player"]["x"]), (&4.into(), &1.into()));
    assert_eq!(state["pack"][0]["item"], "broadsword");
    assert_eq!(desk.replayed(&desk.file("recordings/3.script")), state);
}

#[test]
fn the_console_is_recorded_and_logged_with_rolls_and_decisions() {
    let desk = Desk::new("@t.");
    desk.play(&format!("{YARD} --debug")).send("`give old_key\r`nonsense\r.").interrupt();
    let state = desk.suspended();
    assert_eq!((&state["pack"][0]["item"], &state["debugged"]), (&"old_key".into(), &true.into()));
    assert_eq!(desk.replayed(&desk.file("recordings/1.script")), state);
    let log = fs::read_to_string(desk.file("debug.log")).unwrap();
    for words in ["debug give old_key", "roll: ", "wandering_undead at"] {
        assert!(log.contains(words), "{log}");
    }
}
