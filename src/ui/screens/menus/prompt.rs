//! Asks for a line of text.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::save::LONGEST_SAVE_NAME;
use crate::ui::keys::{Key, KeyCode};
use crate::ui::screens::overlay::{Overlay, Reply, UiAction};
use crate::ui::session::Session;
use crate::ui::widgets::{Field, Panel, draw_line};
use crate::ui::{Frame, theme};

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
    fn draw(&mut self, frame: &mut Frame, _: &Session, bounds: Rect) {
        let panel =
            Panel { title: self.title, footer: "Enter accept  Esc back", width: 58, height: 2 };
        let inner = panel.draw(frame, bounds);
        let field = draw_line(frame, inner, Span::styled(self.advice, theme::DIM));
        self.field.draw(frame, field, true);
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
