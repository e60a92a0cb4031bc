//! Panels, rules and backgrounds.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Clear, Padding};

use super::{below, row, width};
use crate::ui::{Frame, theme};

/// A framed box that opens over whatever is there. Either text may be empty.
pub struct Panel<'a> {
    pub title: &'a str,
    pub footer: &'a str,
    /// The room wanted inside the frame.
    pub width: u16,
    pub height: u16,
}

impl Panel<'_> {
    /// Draws it in the middle of `within`, or else beside the cell to keep clear. Returns the room
    /// inside, which is less than was wanted if `within` is too small.
    pub fn draw(&self, frame: &mut Frame, within: Rect) -> Rect {
        let padded = |text: &str, style| match text {
            "" => Line::default(),
            _ => Span::styled(format!(" {text} "), style).into(),
        };
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme::DIM)
            .padding(Padding::horizontal(1))
            .title(padded(self.title, theme::TITLE))
            .title_bottom(padded(self.footer, theme::DIM).right_aligned());
        let area = self.place(within, frame.keep_clear);
        fill(frame, area, theme::PANEL);
        frame.render_widget(&block, area);
        block.inner(area)
    }

    fn place(&self, within: Rect, keep_clear: Option<Position>) -> Rect {
        let widest_text = width(self.title).max(width(self.footer)).saturating_add(2);
        let width = self.width.max(widest_text).saturating_add(4).min(within.width);
        let height = self.height.saturating_add(2).min(within.height);
        let x = within.x + (within.width - width) / 2;
        let y = within.y + (within.height - height) / 2;
        let right = within.right() - width;
        let bottom = within.bottom() - height;
        let places = [(x, y), (right, y), (within.x, y), (x, bottom), (x, within.y)];
        let places = places.map(|(x, y)| Rect { x, y, width, height });
        let clear_by = |margin| {
            let cell = keep_clear?;
            places.into_iter().find(|place| !place.outer(margin).contains(cell))
        };
        clear_by(Margin::new(2, 1)).or(clear_by(Margin::new(0, 0))).unwrap_or(places[0])
    }
}

/// Erases `area` to a plain background.
pub fn fill(frame: &mut Frame, area: Rect, background: Color) {
    let area = area.intersection(frame.area());
    frame.render_widget(Clear, area);
    frame.buffer.set_style(area, Style::new().bg(background));
}

/// Fades what is drawn in `area`, behind a screen that takes the player's whole attention.
pub fn veil(frame: &mut Frame, area: Rect) {
    frame.keep_clear = None;
    for at in area.intersection(frame.area()).positions() {
        let cell = &mut frame.buffer[at];
        cell.fg = theme::blend(cell.fg, theme::NIGHT, 72);
        cell.bg = theme::blend(cell.bg, theme::NIGHT, 72);
    }
}

/// A thin line along one side of an area.
pub fn rule<'a>(side: Borders) -> Block<'a> {
    Block::new().borders(side).border_style(theme::RULE)
}

/// Draws a rule along the top of `area`. Returns the rows below.
pub fn draw_rule(frame: &mut Frame, area: Rect) -> Rect {
    frame.render_widget(rule(Borders::TOP), area);
    below(area, 1)
}

/// Draws a rule above the last rows of `area`. Returns the parts above and below it.
pub fn rule_off(frame: &mut Frame, area: Rect, last_rows: u16) -> [Rect; 2] {
    let [above, rest] = Layout::vertical([Fill(1), Length(last_rows + 1)]).areas(area);
    [above, draw_rule(frame, rest)]
}

/// Draws a rule with a few words on it. Returns the rows below.
pub fn draw_heading(frame: &mut Frame, area: Rect, text: &str) -> Rect {
    let block = rule(Borders::TOP).title(Span::styled(format!("{text} "), theme::ACCENT));
    frame.render_widget(&block, row(area, 0));
    block.inner(area)
}

/// Sets one cell, if the buffer has it.
pub fn put(frame: &mut Frame, at: impl Into<Position>, glyph: char, style: Style) {
    if let Some(cell) = frame.buffer.cell_mut(at) {
        cell.set_char(glyph).set_style(style);
    }
}
