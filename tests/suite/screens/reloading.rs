//! A game that meets changed content says at once what it has lost.

use std::fs;

use designborne::Content;
use designborne::testing::{Launch, Next};

use super::window::{Window, home_with};

const NUT: &str = r#"{"t_nut": (name: "nut", look: (glyph: 'u'))}"#;
const NOTICE: &str = "The item \"t_nut\" no longer exists";
const SHRINE: &str = "(legend: {'A': (ground: \"shrine\", capabilities: [Shrine()])})\n---\nA@.";

/// A game in which a nut is carried, with the nut defined in a file of its own.
fn carrying_a_nut() -> Window {
    let home = home_with("hints: false");
    let folder = home.path().join("mod");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("items.ron"), NUT).unwrap();
    let content = Content::builder().content_dir(folder).map("yard", SHRINE).start("yard");
    let mut window =
        Window::open(home, Launch { world: content, ..Launch::default() }, Next::Quick);
    window.driver.app.session().run_line("debug give t_nut");
    window
}

#[test]
fn going_back_to_a_save_tells_at_once_of_an_item_that_no_longer_exists() {
    // A save carries its own files, so the nut must be gone before the game is saved.
    let mut window = carrying_a_nut();
    fs::write(window.home.path().join("mod/items.ron"), "{}").unwrap();
    window.driver.app.reload();
    let window = window.keys("Esc").choose("Save the game").keys("Enter").shows("Saved");
    let text = window.keys("Esc").choose("Go back").keys("y").text();
    let (_, since) = text.split_once("You are back").expect(&text);
    assert!(since.contains(NOTICE), "{text}");
}

#[test]
fn a_reload_tells_at_once_of_an_item_that_no_longer_exists() {
    let mut window = carrying_a_nut().lacks(NOTICE);
    fs::write(window.home.path().join("mod/items.ron"), "{}").unwrap();
    window.driver.app.reload();
    window.shows("Reloaded").shows(NOTICE);
}

#[test]
fn a_reload_gives_living_creatures_their_changed_figures() {
    let home = home_with("hints: false");
    let folder = home.path().join("mod");
    fs::create_dir(&folder).unwrap();
    let content = Content::builder().content_dir(&folder).map("yard", "@#r#&").start("yard");
    let mut window =
        Window::open(home, Launch { world: content, ..Launch::default() }, Next::Quick);
    let soldier = window.game().state().actors[1].clone();
    assert_eq!(window.game().state().actors[0].max_hp, 25);
    window.driver.app.session().run_line("debug set actors.red_wolf.hp 5");
    let edited =
        r#"{"red_wolf": (like: "red_wolf", hp: 200), "player": (like: "player", hp: 300)}"#;
    fs::write(folder.join("creatures.ron"), edited).unwrap();
    window.driver.app.reload();
    let state = window.game().state();
    assert_eq!((state.actors[0].hp, state.actors[0].max_hp), (40, 200));
    assert_eq!((state.player.hp, state.player.max_hp), (300, 300));
    assert_eq!(state.actors[1].max_hp, soldier.max_hp);
}
