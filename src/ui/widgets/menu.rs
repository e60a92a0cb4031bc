//! A panel with a few lines of text and a list of things to do.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{List, Panel, Pressed, Row, below, draw_lines, draw_paragraph, width, wrapped};
use crate::ui::keys::Key;
use crate::ui::{DrawContext, theme};

const TEXT_WIDTH: u16 = 52;

/// Picking a row gives its reply, an `R`.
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
        Self {
            title: title.into(),
            text: Vec::new(),
            text_width: TEXT_WIDTH,
            rows: Vec::new(),
            replies: Vec::new(),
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
        for line in text.lines().take(40) {
            self.say(line, style);
        }
    }

    pub fn say(&mut self, text: impl Into<String>, style: Style) {
        self.text.push((text.into(), style));
    }

    pub fn offer(&mut self, row: Row, reply: R) {
        self.rows.push(row);
        self.replies.push(reply);
    }

    pub fn draw(&mut self, frame: &mut Frame, ctx: &DrawContext, bounds: Rect) {
        let text_widths = self.text.iter().map(|(text, _)| width(text).min(self.text_width));
        let widest = self.rows.iter().map(Row::width).chain(text_widths).max().unwrap_or(0);
        let width = widest.min(bounds.width.saturating_sub(4)).max(28);
        let text: Vec<_> =
            self.text.iter().flat_map(|(text, style)| wrapped(text, *style, width)).collect();
        let gap = u16::from(!text.is_empty() && !self.rows.is_empty());
        // A row too long for the panel is given in full underneath while it is chosen.
        let is_cut = |row: &Row| row.width() > width;
        let detail_rows = if self.rows.iter().any(is_cut) { 2 } else { 0 };
        let height = (text.len() + self.rows.len()).min(999) as u16 + gap + detail_rows;
        let panel = Panel { title: &self.title, footer: "Enter choose  Esc back", width, height };
        let inner = panel.draw(frame, ctx, bounds);

        // However long the text is, a few rows of the list stay in view.
        let text_height = inner.height.saturating_sub(self.rows.len().min(4) as u16);
        let rest = draw_lines(frame, Rect { height: text_height, ..inner }, text);
        let rest = below(inner, rest.y - inner.y + gap.min(rest.height));
        let list = Rect { height: rest.height.saturating_sub(detail_rows), ..rest };
        self.list.draw(frame, list, &self.rows, true);
        if let Some(nth) = self.list.chosen(self.rows.len())
            && is_cut(&self.rows[nth])
        {
            draw_paragraph(frame, below(rest, list.height), &self.rows[nth].detail, theme::SPEECH);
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
