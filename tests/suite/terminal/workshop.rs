//! Live editing and `--debug`.

use std::fs;

use super::desk::{Desk, YARD};
use super::pty::Pty;

#[test]
fn an_edited_map_reloads_in_place_and_a_mistake_shows_until_it_is_mended() {
    let desk = Desk::new("@1..");
    let mut pty = desk.play(YARD);
    pty.send("lg").sees("turn 2");
    fs::write(desk.path("yard.map"), "@1..B").unwrap();
    pty.sees("blacksmith").send(".").sees("turn 3");
    fs::write(desk.path("yard.map"), "@1..B\n.Q").unwrap();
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
fn reloading_follows_a_new_folder_and_a_link() {
    let desk = Desk::new("@");
    let write = |name: &str, text: &str| {
        fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
        fs::write(desk.path(name), text).unwrap();
    };
    write("mine/maps/lawn.map", "@..B");
    let mut pty = desk.play("mine");
    pty.sees("blacksmith");
    let named = |name: &str| format!(r#"{{"blacksmith": (like: "blacksmith", name: "{name}")}}"#);
    write("mine/content/creatures/smith.ron", &named("farrier"));
    pty.sees("farrier");
    write("mine/content/creatures/smith.ron", &named("cutler"));
    pty.sees("cutler");

    write("elsewhere/smith.ron", &named("tinker"));
    let link = desk.path("mine/content/creatures/z.ron");
    std::os::unix::fs::symlink(desk.path("elsewhere/smith.ron"), link).unwrap();
    pty.sees("tinker");
    write("elsewhere/smith.ron", &named("nailer"));
    pty.sees("nailer").interrupt();
}

#[test]
#[cfg(debug_assertions)]
fn an_edit_in_the_checkout_reloads_and_is_no_custom_file() {
    let desk = Desk::new("@");
    assert_eq!(desk.0.run("export checkout", "").status, 0);
    let edit = |name: &str, text: &str| fs::write(desk.path("checkout").join(name), text).unwrap();
    let play = |args| {
        let mut pty = Pty::spawn(desk.command_after("export DESIGNBORNE_CHECKOUT=checkout", args));
        pty.started();
        pty
    };
    edit("maps/lawn.map", "@1..");
    let mut pty = play("--map lawn --seed 1");
    pty.send("l").sees("turn 1");
    edit("maps/lawn.map", "@1..B");
    pty.sees("blacksmith");
    edit("content/items/odd.ron", "{\n?}");
    pty.sees("content/items/odd.ron:2");
    edit("content/items/odd.ron", "{}");
    pty.until("the map again", |screen| !screen.contents().contains("odd.ron"));
    // A map that the player is not on is checked too.
    edit("maps/far.map", "@.\nQ");
    pty.sees("maps/far.map:2");
    edit("maps/far.map", "@.");
    pty.until("the map again", |screen| !screen.contents().contains("far.map"));
    pty.send(".").sees("turn 2").interrupt();

    let save = desk.file("suspended.ron");
    assert!(!fs::read_to_string(&save).unwrap().contains("@1..B"));
    edit("maps/lawn.map", "@1..T");
    play(&format!("--load {}", save.display())).sees("traveller").sees("turn 2").interrupt();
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
