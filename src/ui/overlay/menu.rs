//! A panel with a few lines of text and a list of things to do.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Overlay, Reply};
use crate::ui::canvas::{self, Canvas};
use crate::ui::keys::Key;
use crate::ui::session::Session;
use crate::ui::theme;
use crate::ui::widget::{List, Pressed, Row};

const TEXT_WIDTH: u16 = 52;

#[derive(Default)]
pub struct Menu {
    title: String,
    text: Vec<(String, Style)>,
    rows: Vec<Row>,
    replies: Vec<Reply>,
    list: List,
}

impl Menu {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn say(&mut self, text: impl Into<String>, style: Style) {
        self.text.push((text.into(), style));
    }

    pub fn offer(&mut self, row: Row, reply: Reply) {
        self.rows.push(row);
        self.replies.push(reply);
    }
}

impl Overlay for Menu {
    fn draw(&mut self, _: &Session, canvas: &mut Canvas<'_>, stage: Rect) {
        let widest_text = self.text.iter().map(|(text, _)| canvas::width(text).min(TEXT_WIDTH));
        let width = self
            .rows
            .iter()
            .map(Row::width)
            .chain(widest_text)
            .max()
            .unwrap_or(0)
            .clamp(28, stage.width - 4);
        let text_rows: usize =
            self.text.iter().map(|(text, _)| canvas::wrap(text, width).len()).sum();
        let gap = u16::from(text_rows > 0 && !self.rows.is_empty());
        // A row too long for the panel is given in full underneath while it is chosen.
        let spill = if self.rows.iter().any(|row| row.width() > width) { 2 } else { 0 };
        let height = u16::try_from(text_rows + self.rows.len())
            .unwrap_or(u16::MAX)
            .saturating_add(gap + spill);
        let inner = canvas.panel(stage, (width, height), &self.title, "Enter choose  Esc back");

        let text_area =
            Rect { height: inner.height.saturating_sub(self.rows.len().min(4) as u16), ..inner };
        let rest = self
            .text
            .iter()
            .fold(text_area, |rest, (text, style)| canvas.paragraph(rest, text, *style));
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

    fn press(&mut self, key: Key, _: &Session) -> Reply {
        match self.list.press(key, &self.rows) {
            Pressed::Picked(nth) => self.replies[nth],
            Pressed::Cancelled => Reply::Close,
            Pressed::Sideways(_) | Pressed::Nothing => Reply::Stay,
        }
    }
}
