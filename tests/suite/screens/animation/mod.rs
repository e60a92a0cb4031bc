//! Animation, on a clock that the test moves.

mod actions;
mod clock;
mod idle;

use std::path::Path;

use designborne::Content;
use designborne::testing::{Launch, Next};
use ratatui::layout::Position;

use super::window::{Frame, Window, home_with};

const CREATURES: &str = r#"{
    "t_butt": (name: "butt", look: (glyph: 'q', colour: "bone", motion: (frames: [])), hp: 900),
    "t_ox": (name: "ox", look: (glyph: 'U', colour: "bone"), hp: 900, portrait: "player"),
    "t_biter": (name: "biter", look: (glyph: 'Q'), hp: 900, damage: 7, hit: 100, behaviours: [Attack]),
}"#;
const ITEMS: &str = r#"{
    "t_club": (name: "club", look: (glyph: ')'), weapon: (damage: 40, hit: 100, skill: "great_slam")),
    "t_straw": (name: "straw", look: (glyph: ')'), weapon: (damage: 40, hit: 0)),
    "t_bow": (name: "bow", look: (glyph: '}'), weapon: (damage: 40, hit: 100, range: 8)),
    "t_wand": (name: "wand", look: (glyph: '|'), wand: (spell: "t_bolt")),
    "t_nut": (name: "nut", look: (glyph: 'u'), effects: [Hp(10)]),
}"#;
const SPELLS: &str = r#"{"t_bolt": (name: "Bolt", range: 8, effects: [Harm(30)],
    look: (glyph: '%', symbol: '•', colour: "flame"))}"#;
const LEGEND: &str = r#"legend: {
    'q': (actor: "t_butt"), 'U': (actor: "t_ox"), 'Q': (actor: "t_biter"), 'I': (ground: "post"),
    'w': (ground: "deep_water"), '^': (ground: "fire"), 'c': (ground: "chasm"),
}"#;

const STILL: &str = "animation: false,";
const ASCII: &str = "ascii: true,";

/// A new game after the script lines of `setup`, which have `;` between them.
fn arena(map: &str, settings: &str, setup: &str) -> Window {
    let mut window = open(map, settings, |_| Next::Quick);
    for line in setup.split_terminator(';') {
        window.driver.app.session().run_line(line);
    }
    window.show();
    // A key drops whatever the setup set playing.
    window.press("F12");
    window
}

/// `map` may begin with fields of its header, before a `;`. `start` is given the home folder.
fn open(map: &str, settings: &str, start: impl FnOnce(&Path) -> Next) -> Window {
    let (header, grid) = map.split_once(';').unwrap_or(("", map));
    let content = Content::builder()
        .content("creatures/test.ron", CREATURES)
        .content("items/test.ron", ITEMS)
        .content("spells/test.ron", SPELLS)
        .map("yard", format!("({header} {LEGEND})\n---\n{grid}"))
        .start("yard");
    let home = home_with(&format!("{settings} hints: false"));
    let start = start(home.path());
    Window::open(home, Launch { world: content, seed: Some(1), ..Launch::default() }, start)
}

/// Each place at which `text` shows in turn, as seen from `origin`.
fn track(frames: &[Frame], text: &str, origin: Position) -> Vec<(i32, i32)> {
    let offset = |to: u16, from: u16| i32::from(to) - i32::from(from);
    let places = frames.iter().filter_map(|frame| frame.find(text));
    let mut places: Vec<_> =
        places.map(|at| (offset(at.x, origin.x), offset(at.y, origin.y))).collect();
    places.dedup();
    places
}
