//! The program's own loop, on a clock that the test winds.

mod acts;
mod clock;
mod idle;

use std::time::Duration;

use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use crate::content::Content;
use crate::grid::Pos;
use crate::save::Home;
use crate::ui::Next;
use crate::ui::app::App;
use crate::ui::keys::Chord;
use crate::ui::launch::Launch;
use ratatui::buffer::Buffer;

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

/// What a terminal would show.
#[derive(Clone)]
struct Frame(Buffer);

impl PartialEq for Frame {
    fn eq(&self, other: &Self) -> bool {
        self.0.content == other.0.content
    }
}

impl Frame {
    /// The part left of the side panel and above the messages.
    const MAP: Rect = Rect::new(0, 0, 54, 18);

    fn text_in(&self, area: Rect) -> String {
        let row = |row: Rect| String::from_iter(row.positions().map(|at| self.0[at].symbol()));
        area.rows().map(row).collect::<Vec<_>>().join("\n")
    }

    fn text(&self) -> String {
        self.text_in(self.0.area)
    }

    fn map(&self) -> String {
        self.text_in(Self::MAP)
    }

    /// Where the map, or in a battle the foes' part of the screen, first shows `text`.
    fn find(&self, text: &str) -> Option<Position> {
        self.map().lines().zip(0..).find_map(|(row, y)| {
            Some(Position::new(row[..row.find(text)?].chars().count() as u16, y))
        })
    }

    fn reversed(&self) -> String {
        let cells = self.0.content.iter().filter(|it| it.modifier.contains(Modifier::REVERSED));
        cells.map(|it| it.symbol()).collect()
    }
}

struct Film {
    app: App,
    now: Duration,
    frame: Frame,
    _home: tempfile::TempDir,
}

impl Film {
    /// `map` may begin with fields of its header, before a `;`.
    fn of(map: &str, config: &str, setup: &str) -> Self {
        let mut film = Self::open(map, config, |_| Next::Quick);
        setup.split(';').filter(|it| !it.is_empty()).for_each(|it| film.app.session().run_line(it));
        film.app.session().sinks.witness = Default::default();
        film.show();
        film
    }

    fn open(map: &str, config: &str, first: impl FnOnce(&std::path::Path) -> Next) -> Self {
        let (header, grid) = map.split_once(';').unwrap_or(("", map));
        let world = Content::builder()
            .content("creatures/test.ron", CREATURES)
            .content("items/test.ron", ITEMS)
            .content("spells/test.ron", SPELLS)
            .map("yard", format!("({header} {LEGEND})\n---\n{grid}"))
            .start("yard");
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("config.ron"), format!("({config} hints: false)")).unwrap();
        let launch = Launch { world, seed: Some(1), ..Launch::default() };
        let app = App::new(Home::at(home.path().into()), launch, first(home.path())).unwrap();
        let frame = Frame(Buffer::empty(Rect::new(0, 0, 80, 24)));
        Self { app, now: Duration::ZERO, frame, _home: home }
    }

    fn show(&mut self) -> Frame {
        crate::ui::canvas::test_draw(&mut self.frame.0, |frame, _| self.app.draw(frame));
        self.app.idle();
        self.frame.clone()
    }

    /// Returns the key's own frame.
    fn press(&mut self, key: &str) -> Frame {
        self.app.press(crossterm::event::KeyEvent::from(key.parse::<Chord>().unwrap()).into());
        self.show()
    }

    /// The frames that follow a line of script, for a second and a half.
    fn after(&mut self, line: &str) -> Vec<Frame> {
        self.app.session().run_line(line);
        self.press("F12");
        self.wait(1500)
    }

    /// Every frame that is drawn in this time.
    fn wait(&mut self, milliseconds: u64) -> Vec<Frame> {
        let end = self.now + Duration::from_millis(milliseconds);
        let mut frames = Vec::new();
        while let Some(due) = self.app.delay().map(|it| self.now + it).filter(|&due| due <= end) {
            self.now = due;
            self.app.set_time(due);
            self.app.tick();
            frames.push(self.show());
        }
        self.now = end;
        self.app.set_time(end);
        frames
    }
}

/// Each place at which `text` shows in turn, as seen from `origin`.
fn track(frames: &[Frame], text: &str, origin: Position) -> Vec<(i32, i32)> {
    let pos = |at: Position| Pos::new(at.x.into(), at.y.into());
    let places = frames.iter().filter_map(|frame| frame.find(text)).map(pos);
    let mut places: Vec<_> =
        places.map(|at| (at.x - pos(origin).x, at.y - pos(origin).y)).collect();
    places.dedup();
    places
}
