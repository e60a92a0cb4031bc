//! The screen as text, for scripts and tests.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::Frame;
use super::screens::play::Play;
use super::session::Session;
use super::settings::Settings;
use super::terminal::{self, Depth};
use crate::engine::game::Game;
use crate::tools::script::{History, Observer};

/// What a player would see in the smallest window, with the usual settings and no hints.
pub fn screen(game: &Game, history: &History) -> String {
    let mut session = Session::new(game.clone());
    for events in history.events() {
        // Whatever an earlier command opened has been read and closed.
        session.sinks.news.clear();
        session.sinks.log.begin_batch();
        for event in events {
            session.sinks.event(event.clone());
        }
    }
    let mut play = Play::new(session);
    let mut buffer = Buffer::empty(Rect::from(terminal::MIN_SIZE));
    let settings = Settings::default();
    let frame = &mut Frame::new(&mut buffer, &settings, Depth::TrueColour);
    play.draw(frame);
    terminal::adapt(frame, Some(game.view().content));
    Vec::from_iter((0..buffer.area.height).map(|y| line(&buffer, y))).join("\n")
}

fn line(buffer: &Buffer, y: u16) -> String {
    let mut line = String::new();
    let mut x = 0;
    while x < buffer.area.width {
        let symbol = buffer[(x, y)].symbol();
        line += symbol;
        // A wide character covers the cell after it.
        x += symbol.width().max(1) as u16;
    }
    line.trim_end().to_owned()
}
