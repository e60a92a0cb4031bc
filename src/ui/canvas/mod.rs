//! A temporary shim over `Frame` for screens that are not ported yet. Delete it with its last use.
//! Each method shows what to call in its place.
#![allow(dead_code, unused_imports)]

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::widgets::rule;
use super::widgets::{self, MeterBar, Panel, picture, portrait};
pub use super::widgets::{below, filled, indent, row, width, wrap};
use super::{DrawContext, theme};
use crate::content::{CreatureId, Picture};
use crate::engine::rules::View;
use crate::engine::world::Meter;

pub struct Canvas<'a, 'f> {
    pub frame: &'a mut Frame<'f>,
    pub ctx: &'a mut DrawContext,
    pub settings: std::sync::Arc<super::settings::Settings>,
    /// Write with `frame.set_cursor_position`. The map's cursor is read from `ctx.keep_clear`.
    pub cursor: Position,
    first_cursor: Position,
    /// `ctx.settings.ascii`.
    pub is_ascii: bool,
}

impl Drop for Canvas<'_, '_> {
    fn drop(&mut self) {
        if self.cursor != self.first_cursor {
            self.frame.set_cursor_position(self.cursor);
        }
    }
}

impl<'a, 'f> Canvas<'a, 'f> {
    pub fn new(frame: &'a mut Frame<'f>, ctx: &'a mut DrawContext) -> Self {
        let cursor = ctx.keep_clear.unwrap_or_default();
        let settings = ctx.settings.clone();
        Self { frame, ctx, cursor, first_cursor: cursor, is_ascii: settings.ascii, settings }
    }
    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.frame.buffer_mut().set_style(area, style);
    }
    pub fn area(&self) -> Rect {
        self.frame.area()
    }
    pub fn clear(&mut self, area: Rect, background: Color) {
        widgets::fill(self.frame, area, background);
    }
    pub fn veil(&mut self, area: Rect) {
        widgets::veil(self.frame, self.ctx, area);
    }
    pub fn tint(&mut self, area: Rect, background: Color) {
        self.restyle(area, Style::new().bg(background));
    }
    pub fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        widgets::put(self.frame.buffer_mut(), (x, y), glyph, style);
    }
    pub fn text(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        widgets::draw_line(self.frame, area, Span::styled(text, style));
        indent(row(area, 0), width(text))
    }
    pub fn spans(&mut self, area: Rect, spans: &[Span<'_>]) -> Rect {
        spans.iter().fold(area, |rest, span| self.text(rest, &span.content, span.style))
    }
    pub fn right(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let left = area.width.saturating_sub(width(text));
        self.text(indent(area, left), text, style);
        Rect { width: left.saturating_sub(u16::from(!text.is_empty())), ..area }
    }
    pub fn centred(&mut self, area: Rect, text: &str, style: Style) {
        widgets::draw_line(self.frame, area, Span::styled(text, style).into_centered_line());
    }
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        widgets::draw_paragraph(self.frame, area, text, style)
    }
    pub fn paragraphs(&mut self, area: Rect, paragraphs: &[(String, Style)]) -> Rect {
        paragraphs.iter().fold(area, |rest, (text, style)| self.paragraph(rest, text, *style))
    }
    /// `frame.render_widget(widgets::rule(Borders::TOP), area)`.
    pub fn rule(&mut self, area: Rect, glyph: char) {
        area.positions().for_each(|Position { x, y }| self.put(x, y, glyph, theme::RULE));
    }
    pub fn heading(&mut self, area: Rect, text: &str) -> Rect {
        widgets::draw_heading(self.frame, area, text)
    }
    pub fn table(&mut self, area: Rect, figures: &[(String, String)]) -> Rect {
        let lines = figures.iter().map(|(name, value)| {
            widgets::spread(
                Span::styled(name, theme::DIM),
                Span::styled(value, theme::TEXT),
                area.width,
            )
        });
        widgets::draw_lines(self.frame, area, lines)
    }
    pub fn bar(&mut self, area: Rect, meter: Meter, symbols: [&str; 2], style: Style) {
        self.frame.render_widget(MeterBar { symbols, ..MeterBar::new(meter, style) }, area);
    }
    pub fn key_line<'k>(&mut self, keys: impl IntoIterator<Item = (&'k str, &'k str)>) {
        widgets::draw_key_line(self.frame, keys);
    }
    pub fn panel(
        &mut self,
        within: Rect,
        (width, height): (u16, u16),
        title: &str,
        footer: &str,
    ) -> Rect {
        Panel { title, footer, width, height }.draw(self.frame, self.ctx, within)
    }
    pub fn portrait(
        &mut self,
        area: Rect,
        view: View<'_>,
        kind: CreatureId,
        wash: Option<portrait::Wash>,
    ) {
        self.frame.render_stateful_widget(portrait::Face { view, kind, wash }, area, self.ctx);
    }
    pub fn picture(&mut self, picture: &Picture, area: Rect) {
        self.frame.render_widget(picture::Painting::new(picture, self.ctx), area);
    }
}

#[cfg(test)]
pub fn test_draw(
    buffer: &mut ratatui::buffer::Buffer,
    draw: impl FnOnce(&mut Frame, &mut DrawContext),
) -> Position {
    let backend = ratatui::backend::TestBackend::new(buffer.area.width, buffer.area.height);
    let mut terminal = ratatui::Terminal::new(backend).unwrap();
    let mut ctx = DrawContext::new(
        super::settings::Settings::usual().clone(),
        super::terminal::Depth::TrueColour,
    );
    *buffer = terminal.draw(|frame| draw(frame, &mut ctx)).unwrap().buffer.clone();
    terminal.get_cursor_position().unwrap()
}
