//! The run key's question. It lets a player run where Shift with an arrow does not arrive.

use ratatui::layout::Rect;

use super::{Overlay, Reply, UiAction};
use crate::ui::Frame;
use crate::ui::keys::{Intent, Key};
use crate::ui::session::Session;
use crate::ui::widgets::draw_key_line;

pub struct RunPrompt;

impl Overlay for RunPrompt {
    fn draw(&mut self, frame: &mut Frame, _: &Session, _: Rect) {
        draw_key_line(
            frame,
            [(&*frame.settings.keys.move_keys(), "run which way?"), ("Esc", "back")],
        );
    }

    fn press(&mut self, key: Key, _: &Session) -> Reply {
        match key.intent {
            Some(Intent::Step(way) | Intent::Run(way)) => {
                Reply::Finish(UiAction::Intent(Intent::Run(way)))
            }
            _ => Reply::Close,
        }
    }
}
