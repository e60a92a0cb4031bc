//! A panel with a few lines of text and a list of things to do.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{List, Panel, Pressed, Row, below, draw_lines, draw_paragraph, width, wrapped};
use crate::ui::keys::Key;
use crate::ui::{Frame, theme};

const TEXT_WIDTH: u16 = 52;

/// A list in which picking a row gives its reply, an `R`.
pub struct Choices<R> {
    pub rows: Vec<Row>,
    replies: Vec<R>,
    on_cancel: R,
    pub list: List,
}

impl<R: Clone> Choices<R> {
    pub fn new(on_cancel: R) -> Self {
        Self { rows: Vec::new(), replies: Vec::new(), on_cancel, list: List::default() }
    }

    pub fn offer(&mut self, row: impl Into<Row>, reply: R) {
        self.rows.push(row.into());
        self.replies.push(reply);
    }

    /// The row that the cursor is on, and its reply.
    pub fn chosen(&self) -> Option<(&Row, &R)> {
        self.list.chosen(self.rows.len()).map(|nth| (&self.rows[nth], &self.replies[nth]))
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

pub struct Menu<R> {
    title: String,
    text: Vec<(String, Style)>,
    text_width: u16,
    pub choices: Choices<R>,
}

impl<R: Clone> Menu<R> {
    pub fn new(title: impl Into<String>, on_cancel: R) -> Self {
        Self {
            title: title.into(),
            text: Vec::new(),
            text_width: TEXT_WIDTH,
            choices: Choices::new(on_cancel),
        }
    }

    /// Adds a question and its answers. "No" is the one chosen. `yes_key` picks the other, which
    /// names the `deed`: "Yes, sell the cap".
    pub fn asking(
        mut self,
        question: impl Into<String>,
        deed: &str,
        yes_key: char,
        yes: R,
    ) -> Self {
        self.say(question, theme::WARNING);
        self.offer(Row { shortcut: Some('n'), .."No".into() }, self.choices.on_cancel.clone());
        self.offer(Row { shortcut: Some(yes_key), ..Row::new(format!("Yes, {deed}"), "") }, yes);
        self
    }

    /// Takes on the contents of `newer`, and keeps its own place in the list.
    pub fn refresh(&mut self, mut newer: Self) {
        newer.choices.list = self.choices.list;
        *self = newer;
    }

    /// Adds text whose lines must keep their columns, such as a fault with its caret.
    pub fn quote(&mut self, text: &str, style: Style) {
        self.keep_lines_whole();
        for line in text.lines().take(40) {
            self.say(line, style);
        }
    }

    /// Lets the panel grow as wide as its text.
    pub fn keep_lines_whole(&mut self) {
        self.text_width = u16::MAX;
    }

    pub fn say(&mut self, text: impl Into<String>, style: Style) {
        self.text.push((text.into(), style));
    }

    pub fn offer(&mut self, row: impl Into<Row>, reply: R) {
        self.choices.offer(row, reply);
    }

    pub fn draw(&mut self, frame: &mut Frame, bounds: Rect) {
        let rows = &self.choices.rows;
        let text_widths = self.text.iter().map(|(text, _)| width(text).min(self.text_width));
        let widest = rows.iter().map(Row::width).chain(text_widths).max().unwrap_or(0);
        let width = widest.min(bounds.width.saturating_sub(4)).max(28);
        let text: Vec<_> =
            self.text.iter().flat_map(|(text, style)| wrapped(text, *style, width)).collect();
        let gap = u16::from(!text.is_empty() && !rows.is_empty());
        // A row too long for the panel is given in full underneath while it is chosen.
        let is_cut = |row: &Row| row.width() > width;
        let detail_rows = if rows.iter().any(is_cut) { 2 } else { 0 };
        let height = (text.len() + rows.len()).min(999) as u16 + gap + detail_rows;
        let panel = Panel { title: &self.title, footer: "Enter choose  Esc back", width, height };
        let inner = panel.draw(frame, bounds);

        // However long the text is, a few rows of the list stay in view.
        let text_height = inner.height.saturating_sub(rows.len().min(4) as u16);
        let rest = draw_lines(frame, Rect { height: text_height, ..inner }, text);
        let rest = below(inner, rest.y - inner.y + gap.min(rest.height));
        let list = Rect { height: rest.height.saturating_sub(detail_rows), ..rest };
        self.choices.list.draw(frame, list, rows, true);
        if let Some((row, _)) = self.choices.chosen()
            && is_cut(row)
        {
            draw_paragraph(frame, below(rest, list.height), &row.detail, theme::SPEECH);
        }
    }

    pub fn press(&mut self, key: Key) -> Option<R> {
        self.choices.press(key)
    }
}
