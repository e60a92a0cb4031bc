//! A panel with a few lines of text and a list of things to do.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{List, Pressed, Row};
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::{canvas, theme};

const TEXT_WIDTH: u16 = 52;

/// Each row stands for an `R`.
pub struct Menu<R> {
    title: String,
    text: Vec<(String, Style)>,
    text_width: u16,
    rows: Vec<Row>,
    replies: Vec<R>,
    on_cancel: R,
    list: List,
}

impl<R: Clone> Menu<R> {
    pub fn new(title: impl Into<String>, on_cancel: R) -> Self {
        let (text, rows, replies) = Default::default();
        Self {
            title: title.into(),
            text,
            text_width: TEXT_WIDTH,
            rows,
            replies,
            on_cancel,
            list: List::default(),
        }
    }

    /// Takes on the contents of `newer`, and keeps its own place in the list.
    pub fn refresh(&mut self, newer: Self) {
        *self = Self { list: self.list, ..newer };
    }

    /// Adds text whose lines must keep their columns, such as a fault with its caret.
    pub fn quote(&mut self, text: &str, style: Style) {
        self.text_width = u16::MAX;
        text.lines().take(40).for_each(|line| self.say(line, style));
    }

    pub fn say(&mut self, text: impl Into<String>, style: Style) {
        self.text.push((text.into(), style));
    }

    pub fn offer(&mut self, row: Row, reply: R) {
        self.rows.push(row);
        self.replies.push(reply);
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, bounds: Rect) {
        let widest_text =
            self.text.iter().map(|(text, _)| canvas::width(text).min(self.text_width));
        let width = self
            .rows
            .iter()
            .map(Row::width)
            .chain(widest_text)
            .max()
            .unwrap_or(0)
            .clamp(28, bounds.width.saturating_sub(4).max(28));
        let text_rows: usize =
            self.text.iter().map(|(text, _)| canvas::wrap(text, width).len()).sum();
        let gap = u16::from(text_rows > 0 && !self.rows.is_empty());
        // A row too long for the panel is given in full underneath while it is chosen.
        let spill = if self.rows.iter().any(|row| row.width() > width) { 2 } else { 0 };
        let height = u16::try_from(text_rows + self.rows.len())
            .unwrap_or(u16::MAX)
            .saturating_add(gap + spill);
        let inner = canvas.panel(bounds, (width, height), &self.title, "Enter choose  Esc back");

        let text_area =
            Rect { height: inner.height.saturating_sub(self.rows.len().min(4) as u16), ..inner };
        let rest = canvas.paragraphs(text_area, &self.text);
        let rest = canvas::below(inner, rest.y - inner.y + gap.min(rest.height));
        let list = Rect { height: rest.height.saturating_sub(spill), ..rest };
        self.list.draw(canvas, list, &self.rows, true);
        if let Some(row) = self
            .list
            .chosen(self.rows.len())
            .map(|nth| &self.rows[nth])
            .filter(|row| row.width() > width)
        {
            canvas.paragraph(canvas::below(rest, list.height), &row.detail, theme::SPEECH);
        }
    }

    /// The reply of the row that the cursor is on.
    pub fn chosen(&self) -> Option<R> {
        self.list.chosen(self.rows.len()).map(|nth| self.replies[nth].clone())
    }

    /// What was picked, if anything.
    pub fn press(&mut self, key: Key) -> Option<R> {
        match self.list.press_as_menu(key, &self.rows) {
            Pressed::Picked(nth) => Some(self.replies[nth].clone()),
            Pressed::Cancelled => Some(self.on_cancel.clone()),
            Pressed::Sideways(_) | Pressed::Nothing => None,
        }
    }
}
