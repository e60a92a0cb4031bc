//! Asks for a line of text.

use ratatui::layout::Rect;

use super::{Deed, Overlay, Reply};
use crate::save::LONGEST_SAVE_NAME;
use crate::ui::canvas::{self, Canvas};
use crate::ui::keys::{Key, KeyCode};
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widget::Field;

pub struct Prompt {
    title: &'static str,
    advice: &'static str,
    field: Field,
    deed: fn(String) -> Deed,
}

pub fn save_name(session: &Session) -> Prompt {
    let field = Field::new(&session.scene().world.map.plan().name, LONGEST_SAVE_NAME);
    Prompt {
        title: "Save",
        advice: "Name this save. The same name replaces.",
        field,
        deed: Deed::SaveAs,
    }
}

pub fn console() -> Prompt {
    let advice = "Any script line. \"debug\" may be left out: give runes 500";
    Prompt { title: "Console", advice, field: Field::new("", 200), deed: Deed::Console }
}

impl Overlay for Prompt {
    fn draw(&mut self, _: &Session, canvas: &mut Canvas<'_>, stage: Rect) {
        let inner = canvas.panel(stage, (58, 2), self.title, "Enter accept  Esc back");
        canvas.text(inner, self.advice, theme::DIM);
        self.field.draw(canvas, canvas::row(inner, 1), true);
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn press(&mut self, key: Key, _: &Session) -> Reply {
        match (key.code, self.field.text.trim()) {
            (KeyCode::Esc, _) | (KeyCode::Enter, "") => Reply::Close,
            (KeyCode::Enter, text) => Reply::Finish((self.deed)(text.to_owned())),
            _ => {
                self.field.press(key);
                Reply::Stay
            }
        }
    }
}
