//! Asks for a line of text.

use ratatui::layout::Rect;

use crate::save::LONGEST_SAVE_NAME;
use crate::ui::canvas::Canvas;
use crate::ui::keys::{Key, KeyCode};
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::session::Session;
use crate::ui::widgets::Field;
use crate::ui::{canvas, theme};

pub struct Prompt {
    title: &'static str,
    advice: &'static str,
    field: Field,
    action: fn(String) -> UiAction,
}

pub fn save_name(session: &Session) -> Prompt {
    let field = Field::new(&session.view().world.map.plan().name, LONGEST_SAVE_NAME);
    Prompt {
        title: "Save",
        advice: "Name this save. The same name replaces.",
        field,
        action: UiAction::SaveAs,
    }
}

pub fn console() -> Prompt {
    let advice = "Any script line. \"debug\" may be left out: give runes 500";
    Prompt { title: "Console", advice, field: Field::new("", 200), action: UiAction::Console }
}

impl Overlay for Prompt {
    fn draw(
        &mut self,
        frame: &mut ratatui::Frame,
        ctx: &mut crate::ui::DrawContext,
        _: &Session,
        bounds: Rect,
    ) {
        let canvas = &mut Canvas::new(frame, ctx);
        let inner = canvas.panel(bounds, (58, 2), self.title, "Enter accept  Esc back");
        canvas.text(inner, self.advice, theme::DIM);
        self.field.draw(canvas.frame, canvas::row(inner, 1), true);
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn press(&mut self, key: Key, _: &Session) -> Reply {
        match (key.code, self.field.text.trim()) {
            (KeyCode::Esc, _) | (KeyCode::Enter, "") => Reply::Close,
            (KeyCode::Enter, text) => Reply::Finish((self.action)(text.to_owned())),
            _ => {
                self.field.press(key);
                Reply::Stay
            }
        }
    }
}
