//! One line of typed text.

use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{draw_line, width};
use crate::ui::keys::{Key, KeyCode};
use crate::ui::{Frame, theme};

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
        if key.code == KeyCode::Backspace {
            self.text.pop();
        } else if let Some(typed) = key.character().filter(|it| !it.is_control()) {
            if self.is_suggestion {
                self.text.clear();
            }
            if self.text.chars().count() < self.limit {
                self.text.push(typed);
            }
        } else {
            return;
        }
        self.is_suggestion = false;
    }

    /// As `press`, but the text stays a whole number, or empty.
    pub fn press_digit(&mut self, key: Key) {
        let mut edited = self.clone();
        edited.press(key);
        if edited.text.is_empty() || edited.text.parse::<u64>().is_ok() {
            *self = edited;
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, has_focus: bool) {
        // The end of the text is where the typing is, so that is what stays in view.
        let mut tails = self.text.char_indices().map(|(at, _)| &self.text[at..]);
        let shown = tails.find(|tail| width(tail) < area.width).unwrap_or("");
        if has_focus {
            draw_line(frame, area, Line::styled(shown, theme::BRIGHT).bg(theme::CHOSEN_ROW));
            frame.cursor = Position::new(area.x + width(shown), area.y);
        } else {
            draw_line(frame, area, Line::styled(shown, theme::TEXT));
        }
    }
}
