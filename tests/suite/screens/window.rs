//! The window that every test of a screen looks at and types into.

use std::fs;
use std::time::Duration;

use designborne::testing::{Driver, Gesture, Launch, Next};
use designborne::{Content, Game};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;
use tempfile::TempDir;

/// The smallest window that can be played in. Tests use it unless they say otherwise.
pub const WIDTH: u16 = 80;
pub const HEIGHT: u16 = 24;

/// One picture of the window.
#[derive(Clone, PartialEq)]
pub struct Frame {
    pub buffer: Buffer,
    pub cursor: Position,
}

impl Frame {
    /// The part left of the side panel and above the messages.
    pub const MAP: Rect = Rect::new(0, 0, 54, 18);

    pub fn text_in(&self, area: Rect) -> String {
        let row = |row: Rect| String::from_iter(row.positions().map(|at| self.buffer[at].symbol()));
        area.rows().map(row).collect::<Vec<_>>().join("\n")
    }

    /// Without the spaces that end each row.
    pub fn text(&self) -> String {
        self.text_in(self.buffer.area).lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
    }

    pub fn map(&self) -> String {
        self.text_in(Self::MAP)
    }

    /// Where the map, or in a battle the foes' part of the screen, first shows `text`.
    pub fn find(&self, text: &str) -> Option<Position> {
        positions(&self.map(), text).first().copied()
    }

    /// The characters that are drawn in reverse video.
    pub fn reversed(&self) -> String {
        let cells = self.buffer.content.iter();
        cells.filter(|it| it.modifier.contains(Modifier::REVERSED)).map(|it| it.symbol()).collect()
    }
}

/// Where `wanted` first stands in each row that has it.
fn positions(screen: &str, wanted: &str) -> Vec<Position> {
    let column = |row: &str| Some(row[..row.find(wanted)?].chars().count() as u16);
    screen.lines().zip(0..).filter_map(|(row, y)| Some(Position::new(column(row)?, y))).collect()
}

/// A home folder whose settings file has these fields.
pub fn home_with(settings: &str) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("config.ron"), format!("({settings})")).unwrap();
    home
}

pub struct Window {
    pub driver: Driver,
    pub home: TempDir,
    pub size: (u16, u16),
    now: Duration,
}

impl Window {
    pub fn open(home: TempDir, flags: Launch, start: Next) -> Self {
        let driver = Driver::open(home.path(), flags, start);
        Self { driver, home, size: (WIDTH, HEIGHT), now: Duration::ZERO }
    }

    pub fn of(game: Game, settings: &str) -> Self {
        let mut window = Self::open(home_with(settings), Launch::default(), Next::Exit);
        window.driver.play(game);
        window
    }

    /// A new game, after the script `setup`.
    pub fn playing(content: &Content, setup: &str) -> Self {
        let mut game = Game::new(content, 0).unwrap();
        game.run(setup).unwrap();
        Self::of(game, "")
    }

    /// The same, but loaded from a save, so that the game keeps its files.
    pub fn loaded(content: &Content, setup: &str, flags: Launch, settings: &str) -> Self {
        let mut game = Game::new(content, 0).unwrap();
        game.run(setup).unwrap();
        let home = home_with(&format!("hints: false, animation: false, {settings}"));
        let path = home.path().join("setup.ron");
        fs::write(&path, game.save()).unwrap();
        Self::open(home, flags, Next::Load(path))
    }

    /// A new game on this map, after the script `setup`.
    pub fn on(map: &str, setup: &str) -> Self {
        Self::playing(&Content::builder().map("yard", map).start("yard").build().unwrap(), setup)
    }

    /// Quits, starts the program again and picks Continue.
    pub fn resumed(mut self) -> Self {
        self.driver.app.close();
        self.killed()
    }

    /// Drops the game with no chance to save, starts the program again and picks Continue.
    pub fn killed(self) -> Self {
        drop(self.driver);
        Self::open(self.home, Launch::default(), Next::Title).keys("c")
    }

    pub fn game(&mut self) -> &Game {
        self.driver.app.session().game()
    }

    pub fn frame_at(&mut self, width: u16, height: u16) -> Frame {
        let (buffer, cursor) = self.driver.draw(width, height);
        Frame { buffer, cursor }
    }

    pub fn frame(&mut self) -> Frame {
        self.frame_at(self.size.0, self.size.1)
    }

    pub fn text(&mut self) -> String {
        self.frame().text()
    }

    /// Presses keys by their names, with spaces between.
    pub fn keys(mut self, names: &str) -> Self {
        for name in names.split_whitespace() {
            self.frame();
            self.driver.press(name);
        }
        self
    }

    /// Presses one key as the program's own loop does, and returns the frame that answers it.
    pub fn press(&mut self, name: &str) -> Frame {
        self.driver.press(name);
        self.show()
    }

    /// Draws a frame, and then does the work that follows each.
    pub fn show(&mut self) -> Frame {
        let frame = self.frame();
        self.driver.app.idle();
        frame
    }

    /// Lets time pass, and returns every frame that is drawn in it.
    pub fn wait(&mut self, milliseconds: u64) -> Vec<Frame> {
        let end = self.now + Duration::from_millis(milliseconds);
        let mut frames = Vec::new();
        while let Some(delay) = self.driver.app.delay()
            && self.now + delay <= end
        {
            self.now += delay;
            self.driver.app.set_time(self.now);
            self.driver.app.tick();
            frames.push(self.show());
        }
        self.now = end;
        self.driver.app.set_time(end);
        frames
    }

    /// The frames that follow a line of script, for a second and a half.
    pub fn frames_after(&mut self, line: &str) -> Vec<Frame> {
        self.driver.app.session().run_line(line);
        self.press("F12");
        self.wait(1500)
    }

    /// Where this text first stands on the screen.
    #[track_caller]
    pub fn find(&mut self, wanted: &str) -> Position {
        let text = self.text();
        *positions(&text, wanted).first().unwrap_or_else(|| panic!("no {wanted:?} in\n{text}"))
    }

    pub fn point(mut self, gestures: &[(Gesture, Position)]) -> Self {
        for &(gesture, at) in gestures {
            self.frame();
            self.driver.point(gesture, at);
        }
        self
    }

    pub fn click(mut self, text: &str) -> Self {
        let at = self.find(text);
        self.point(&[(Gesture::LeftClick, at), (Gesture::Release, at)])
    }

    /// Clicks on the lowest row that shows `text`.
    pub fn click_lowest(mut self, text: &str) -> Self {
        let at = positions(&self.text(), text).pop().expect(text);
        self.point(&[(Gesture::LeftClick, at), (Gesture::Release, at)])
    }

    pub fn drag(mut self, from: &str, to: &str) -> Self {
        let from = self.find(from);
        let to = self.find(to);
        self.point(&[(Gesture::LeftClick, from), (Gesture::Drag, to), (Gesture::Release, to)])
    }

    /// Walks down a list to the row with this text, and picks it.
    pub fn choose(mut self, row: &str) -> Self {
        let is_chosen = |line: &str| line.split_once("> ").is_some_and(|(_, it)| it.contains(row));
        for _ in 0..40 {
            if self.text().lines().any(is_chosen) {
                return self.keys("Enter");
            }
            self = self.keys("Down");
        }
        panic!("no row {row:?} in\n{}", self.text());
    }

    #[track_caller]
    pub fn shows(mut self, wanted: &str) -> Self {
        self.find(wanted);
        self
    }

    #[track_caller]
    pub fn lacks(mut self, unwanted: &str) -> Self {
        let text = self.text();
        assert!(!text.contains(unwanted), "{unwanted:?} in\n{text}");
        self
    }

    /// Checks what would follow `expect` in a script.
    #[track_caller]
    pub fn expect(mut self, claim: &str) -> Self {
        self.game().clone().run(&format!("expect {claim}")).unwrap();
        self
    }

    /// Checks that the screen shows `sign` at each size with room for it, and is the same after.
    pub fn assert_survives(&mut self, sign: &str, sizes: &[(u16, u16)]) {
        let before = self.frame();
        for &(width, height) in sizes {
            let frame = self.frame_at(width, height);
            let cursor = frame.cursor;
            assert!(cursor.x < width && cursor.y < height, "{sign} at {width}x{height}");
            if width >= WIDTH && height >= HEIGHT {
                let text = frame.text();
                assert!(text.contains(sign), "no {sign:?} at {width}x{height}:\n{text}");
                assert_ne!(cursor, Position::ORIGIN, "{sign} at {width}x{height}");
            }
        }
        let after = self.frame();
        assert_eq!((after.text(), after.cursor), (before.text(), before.cursor), "{sign}");
    }
}

/// Each corner of the sizes that can and cannot be played in, and widths and heights between them.
/// The full sweep has every one.
pub fn sizes() -> Vec<(u16, u16)> {
    let stride = crate::sweep::count(3, 1) as usize;
    let corners =
        [1, 79, 80, 300].into_iter().flat_map(|it| [1, 23, 24, 100].map(|rows| (it, rows)));
    let widths = (1..=300).step_by(stride).map(|width| (width, 24 + width % 7));
    let heights = (1..=100).step_by(stride).map(|height| (80 + height % 11, height));
    corners.chain(widths).chain(heights).collect()
}
