//! The run key's question. It lets a player run where Shift with an arrow does not arrive.

use ratatui::layout::Rect;

use super::{Overlay, Reply, UiAction};
use crate::ui::canvas::Canvas;
use crate::ui::keys::{Intent, Key};
use crate::ui::session::Session;

pub struct RunPrompt;

impl Overlay for RunPrompt {
    fn draw(
        &mut self,
        frame: &mut ratatui::Frame,
        ctx: &mut crate::ui::DrawContext,
        _: &Session,
        _: Rect,
    ) {
        let canvas = &mut Canvas::new(frame, ctx);
        let movers = canvas.settings.keys.movers();
        canvas.key_line([(&*movers, "run which way?"), ("Esc", "back")]);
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
