//! What must hold for every screen of the program. A new screen is one more line in `SCREENS`.

use ratatui::layout::{Position, Rect};

use super::Next;
use super::app::App;
use super::keys::{Chord, Gesture, Key, Pointer};
use super::launch::Launch;
use super::terminal::MIN_SIZE;
use crate::content::Content;
use crate::save::Home;
use ratatui::buffer::Buffer;

/// Text that shows it, the map that it needs (none for the main menu), and the keys that open it.
const SCREENS: &[(&str, &str, &str)] = &[
    ("New game", "", ""),
    ("Permadeath", "", "n"),
    ("Load", "", "l"),
    ("Replays", "", "r"),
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
    ("Skills", "@1", "l g s"),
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

pub(super) struct Window {
    pub app: App,
    pub home: tempfile::TempDir,
}

impl Window {
    fn open(map: &str, keys: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let (world, first) = match map {
            "" => (Content::builder(), Next::Title),
            _ => (Content::builder().map("yard", map).start("yard"), Next::Quick),
        };
        let launch = Launch { world, seed: Some(1), debug: keys == ":", ..Launch::default() };
        let app = App::new(Home::at(home.path().into()), launch, first).unwrap();
        Self { app, home }.keys(keys)
    }

    /// By their names, with spaces between.
    pub fn keys(mut self, keys: &str) -> Self {
        for name in keys.split_whitespace() {
            self.press(crossterm::event::KeyEvent::from(name.parse::<Chord>().unwrap()).into());
        }
        self
    }

    pub fn press(&mut self, key: Key) {
        self.draw(MIN_SIZE.width, MIN_SIZE.height);
        self.app.press(key);
    }

    pub fn draw(&mut self, width: u16, height: u16) -> (String, Position) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let cursor = crate::ui::canvas::test_draw(&mut buffer, |frame, _| self.app.draw(frame));
        (buffer.content.iter().map(|cell| cell.symbol()).collect(), cursor)
    }
}

/// Every width and every height, and each corner of the sizes that can and cannot be played in.
pub(super) fn sizes() -> Vec<(u16, u16)> {
    let corners =
        [1, 79, 80, 300].into_iter().flat_map(|it| [1, 23, 24, 100].map(|rows| (it, rows)));
    let widths = (1..=300).map(|width| (width, 24 + width % 7));
    let heights = (1..=100).map(|height| (80 + height % 11, height));
    corners.chain(widths).chain(heights).collect()
}

#[test]
fn every_screen_survives_any_size_and_is_the_same_after() {
    for &(sign, map, keys) in SCREENS {
        assert_survives_any_size(sign, &mut Window::open(map, keys));
    }
}

pub(super) fn assert_survives_any_size(sign: &str, window: &mut Window) {
    let before = window.draw(MIN_SIZE.width, MIN_SIZE.height);
    for (width, height) in sizes() {
        let (text, cursor) = window.draw(width, height);
        assert!(cursor.x < width && cursor.y < height, "{sign} at {width}x{height}");
        if width >= MIN_SIZE.width && height >= MIN_SIZE.height {
            assert!(text.contains(sign), "no {sign:?} at {width}x{height}: {text}");
            assert_ne!(cursor, Position::ORIGIN, "{sign} at {width}x{height}");
        }
    }
    assert_eq!(window.draw(MIN_SIZE.width, MIN_SIZE.height), before, "{sign}");
}

#[test]
fn the_end_of_a_click_does_nothing_on_any_screen() {
    for &(sign, map, keys) in SCREENS {
        let mut window = Window::open(map, keys);
        let (before, at) = window.draw(MIN_SIZE.width, MIN_SIZE.height);
        for gesture in [Gesture::Drag, Gesture::Release] {
            window.press(Pointer { gesture, at }.into());
        }
        assert_eq!(window.draw(MIN_SIZE.width, MIN_SIZE.height).0, before, "{sign}");
    }
}

#[test]
fn the_cursor_rests_on_the_hero_or_the_chosen_row() {
    for (map, keys, under) in
        [("@..", "l", "@"), ("@", "Esc Down", "> b) Help"), ("", "", "> n) New")]
    {
        let (text, cursor) = Window::open(map, keys).draw(MIN_SIZE.width, MIN_SIZE.height);
        let from_cursor: String =
            text.chars().skip((cursor.y * MIN_SIZE.width + cursor.x).into()).collect();
        assert!(from_cursor.starts_with(under), "{under}: {from_cursor}");
    }
}
