//! What must hold for every menu and panel. A new screen is one more line in `SCREENS`.

use designborne::Content;
use designborne::testing::{Gesture, Launch, Next};
use ratatui::layout::Rect;

use super::window::{Window, sizes};

/// Text that shows it, the map that it needs (none for the main menu), and the keys that open it.
const SCREENS: &[(&str, &str, &str)] = &[
    ("New game", "", ""),
    ("Permadeath", "", "n"),
    ("Load", "", "l"),
    ("Replays", "", "r"),
    ("finished no run", "", "s"),
    ("Mouse", "", "o"),
    ("Move north", "", "o End Up Enter"),
    ("Add a key", "", "o End Up Enter Enter"),
    ("Press the new key", "", "o End Up Enter Enter Enter"),
    ("Take it from", "", "o End Up Enter Enter Enter x"),
    ("turn 0", "@.t", ""),
    ("Actions", "@t", "Enter"),
    ("Pack", "@", "i"),
    ("broadsword", "@1", "l g i"),
    ("Leave it in the pack", "@1", "l g i Enter"),
    ("Abilities", "@1", "l g s"),
    ("On offer", "@T", "l"),
    ("Upgrades", "@B", "l"),
    ("Are you sure?", "@+", "l"),
    ("YOU DIED", "@+", "l y"),
    ("Messages", "@1", "l g m"),
    ("Help", "@", "?"),
    ("undead", "@.t", "x"),
    ("Back to the game", "@", "Esc"),
    ("Console", "@", ":"),
];

fn open(map: &str, keys: &str) -> Window {
    let (content, start) = match map {
        "" => (Content::builder(), Next::Title),
        _ => (Content::builder().map("yard", map).start("yard"), Next::Quick),
    };
    let flags = Launch { world: content, seed: Some(1), debug: keys == ":", ..Launch::default() };
    Window::open(tempfile::tempdir().unwrap(), flags, start).keys(keys)
}

#[test]
fn every_screen_survives_any_size_and_is_the_same_after() {
    for &(sign, map, keys) in SCREENS {
        open(map, keys).assert_survives(sign, &sizes());
    }
}

#[test]
fn the_end_of_a_click_does_nothing_on_any_screen() {
    for &(sign, map, keys) in SCREENS {
        let mut window = open(map, keys);
        let before = window.frame();
        let gestures = [Gesture::Drag, Gesture::Release].map(|gesture| (gesture, before.cursor));
        assert_eq!(window.point(&gestures).text(), before.text(), "{sign}");
    }
}

#[test]
fn the_cursor_rests_on_the_hero_or_the_chosen_row() {
    for (map, keys, under) in
        [("@..", "l", "@"), ("@", "Esc Down", "> b) Help"), ("", "", "> n) New")]
    {
        let frame = open(map, keys).frame();
        let from_cursor = frame.text_in(Rect::new(frame.cursor.x, frame.cursor.y, 10, 1));
        assert!(from_cursor.starts_with(under), "{under}: {from_cursor}");
    }
}
