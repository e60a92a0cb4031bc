//! Runs the game's screens without a terminal, for this project's own tests. It is not public API.

#![allow(missing_docs)]

use std::path::{Path, PathBuf};
use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::app::App;
pub use super::keys::Gesture;
use super::keys::{Chord, Pointer};
use super::session::Session;
use super::{Launch, Next, Terminal, guard};
use crate::content::{Content, ContentBuilder};
use crate::engine::game::Game;
use crate::save::Home;

/// The command line's flags. Sound is always off.
#[derive(Default)]
pub struct Flags {
    pub content: ContentBuilder,
    pub seed: Option<u64>,
    pub permadeath: bool,
    pub debug: bool,
}

/// What the program opens on.
pub enum Start {
    MainMenu,
    NewGame,
    Load(PathBuf),
    Replay(PathBuf),
    /// This game, which leaves no files.
    Unsaved(Box<Game>),
}

/// The label of each hotspot in the picture of the starting map: its key, and then its name.
pub fn plaques(content: &Content) -> Vec<String> {
    let hotspots = content.0.vistas[content.0.start].hotspots.iter();
    hotspots.map(|it| format!("{} {}", it.key.unwrap(), it.name)).collect()
}

pub struct Driver {
    app: App,
    terminal: ratatui::Terminal<TestBackend>,
}

impl Driver {
    pub fn open(home: &Path, flags: Flags, start: Start) -> Self {
        let Flags { content, seed, permadeath, debug } = flags;
        let launch =
            Launch { world: content, seed, permadeath, debug, no_sound: true, ..Launch::default() };
        let first = match start {
            Start::MainMenu => Next::Title,
            Start::NewGame => Next::Quick,
            Start::Load(ref path) => Next::Load(path.clone()),
            Start::Replay(ref path) => Next::Replay(path.clone()),
            Start::Unsaved(_) => Next::Exit,
        };
        let mut app = App::new(Home::at(home.into()), launch, first).unwrap();
        if let Start::Unsaved(game) = start {
            app.play(Session::new(*game));
        }
        Self { app, terminal: ratatui::Terminal::new(TestBackend::new(0, 0)).unwrap() }
    }

    /// Presses a key by the name that the settings file gives it.
    pub fn press(&mut self, key: &str) {
        self.app.press(KeyEvent::from(key.parse::<Chord>().unwrap()).into());
    }

    pub fn point(&mut self, gesture: Gesture, at: Position) {
        self.app.press(Pointer { gesture, at }.into());
    }

    /// Returns the picture, and where the cursor rests.
    pub fn draw(&mut self, width: u16, height: u16) -> (Buffer, Position) {
        self.terminal.backend_mut().resize(width, height);
        let buffer = self.terminal.draw(|frame| self.app.draw(frame)).unwrap().buffer.clone();
        (buffer, self.terminal.get_cursor_position().unwrap())
    }

    /// Does the work that follows each frame, such as starting animations.
    pub fn idle(&mut self) {
        self.app.idle();
    }

    pub fn set_time(&mut self, now: Duration) {
        self.app.set_time(now);
    }

    /// How long until the screen would change by itself.
    pub fn delay(&self) -> Option<Duration> {
        self.app.delay()
    }

    pub fn tick(&mut self) {
        self.app.tick();
    }

    /// Does what follows a change to a watched file.
    pub fn reload(&mut self) {
        self.app.reload();
    }

    pub fn close(&mut self) {
        self.app.close();
    }

    /// Runs a line of script, as the console does.
    pub fn run_line(&mut self, line: &str) {
        self.app.session().run_line(line);
    }

    pub fn game(&mut self) -> &Game {
        self.app.session().game()
    }

    /// Takes over the real terminal, draws once, and calls `work` under the guard against panics.
    pub fn in_terminal(&mut self, work: fn()) -> Result<(), String> {
        let outcome = guard(&mut self.app, |app| {
            let mut terminal = Terminal::open(&[])?;
            terminal.draw(app.depth(), |frame| app.draw(frame))?;
            work();
            Ok(())
        });
        outcome.map_err(|error| error.to_string())
    }
}
