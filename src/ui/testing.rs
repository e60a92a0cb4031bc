//! Runs the game's screens without a terminal, for this project's own tests. It is not public API.

#![allow(missing_docs)]

use std::path::Path;

use crossterm::event::KeyEvent;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::app::App;
pub use super::keys::Gesture;
use super::keys::{Chord, Pointer};
use super::session::Session;
pub use super::{Launch, Next};
use super::{Terminal, guard};
use crate::content::Content;
use crate::engine::game::Game;
use crate::save::Home;

/// The label of each hotspot in the picture of the starting map: its key, and then its name.
pub fn plaques(content: &Content) -> Vec<String> {
    let hotspots = content.0.vistas[content.0.start].hotspots.iter();
    hotspots.map(|it| format!("{} {}", it.key.unwrap(), it.name)).collect()
}

pub struct Driver {
    pub app: App,
    terminal: ratatui::Terminal<TestBackend>,
}

impl Driver {
    /// Sound is always off.
    pub fn open(home: &Path, launch: Launch, first: Next) -> Self {
        let app =
            App::new(Home::at(home.into()), Launch { no_sound: true, ..launch }, first).unwrap();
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

    /// Puts a game on screen that leaves no files.
    pub fn play(&mut self, game: Game) {
        self.app.play(Session::new(game));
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
