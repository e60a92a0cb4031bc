//! One line of typed text.

use ratatui::layout::{Position, Rect};

use crate::ui::canvas::Canvas;
use crate::ui::keys::{Key, KeyCode};
use crate::ui::{canvas, theme};

#[derive(Clone)]
pub struct Field {
    pub text: String,
    limit: usize,
    /// A suggestion gives way to the first thing typed.
    is_suggestion: bool,
}

impl Field {
    /// `limit` is in characters.
    pub fn new(suggestion: &str, limit: usize) -> Self {
        Self { text: suggestion.chars().take(limit).collect(), limit, is_suggestion: true }
    }

    pub fn press(&mut self, key: Key) {
        match (key.code, key.character()) {
            (KeyCode::Backspace, _) => _ = self.text.pop(),
            (_, Some(typed)) if !typed.is_control() => {
                if self.is_suggestion {
                    self.text.clear();
                }
                self.text.extend((self.text.chars().count() < self.limit).then_some(typed));
            }
            _ => return,
        }
        self.is_suggestion = false;
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, has_focus: bool) {
        // The end of the text is where the typing is, so that is what stays in view.
        let mut tails = self.text.char_indices().map(|(at, _)| &self.text[at..]);
        let shown = tails.find(|tail| canvas::width(tail) < area.width).unwrap_or("");
        let rest = canvas.text(area, shown, if has_focus { theme::BRIGHT } else { theme::TEXT });
        if has_focus {
            canvas.tint(canvas::row(area, 0), theme::CHOSEN_ROW);
            canvas.cursor = Position::new(rest.x, area.y);
        }
    }
}
