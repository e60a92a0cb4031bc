//! Drawing on a frame. Everything is clipped, so no size of terminal can make it panic.

mod furniture;
mod measure;

use std::sync::Arc;

pub use furniture::filled;
pub use measure::{below, indent, row, width, wrap};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::animation::cue::Playing;
use super::buffer::{Buffer, Cell};
use super::settings::Settings;
use super::terminal::depth::Depth;
use super::theme;
use crate::content::Definitions;

pub const MIN_WIDTH: u16 = 80;
pub const MIN_HEIGHT: u16 = 24;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    /// Where the terminal's cursor rests.
    pub cursor: Position,
    /// A cell that panels keep off if they can: the player's, or the one looked at.
    pub keep_clear: Option<Position>,
    /// Each symbol of the content, and its ASCII glyph.
    stand_ins: Vec<(char, char)>,
    /// Whether things are drawn by their ASCII glyphs.
    pub is_ascii: bool,
    pub depth: Depth,
    /// Counts the beats of whatever moves by itself.
    pub beat: usize,
    /// Set by whatever would look different on a later beat.
    pub is_moving: bool,
    /// What follows from the last action.
    pub playing: Vec<Playing>,
    /// The player's options. `settings.keys.name(intent)` is the key to tell them of.
    pub settings: Arc<Settings>,
}

impl<'a> Canvas<'a> {
    /// Starts a frame, on a cleared buffer.
    pub fn new(buffer: &'a mut Buffer) -> Self {
        let mut canvas = Self {
            buffer,
            cursor: Position::ORIGIN,
            keep_clear: None,
            stand_ins: Vec::new(),
            is_ascii: false,
            depth: Depth::TrueColour,
            beat: 0,
            is_moving: false,
            playing: Vec::new(),
            settings: Settings::usual().clone(),
        };
        canvas.clear(canvas.area(), theme::NIGHT);
        canvas
    }

    /// From here on, ASCII mode draws each symbol of `content` as its glyph.
    pub fn learn_glyphs(&mut self, content: &Definitions) {
        if self.is_ascii {
            let looks = (content.grounds.iter().map(|(_, def)| &def.look))
                .chain(content.items.iter().map(|(_, def)| &def.look))
                .chain(content.items.iter().flat_map(|(_, def)| &def.heaps).map(|(_, look)| look))
                .chain(content.creatures.iter().map(|(_, def)| &def.look));
            let pairs = looks.filter_map(|look| Some((look.symbol?.get(), look.glyph.get())));
            // Rules and pictures are drawn with these, whatever else looks like them.
            let is_furniture = |symbol| matches!(symbol, '─' | '│' | '▀' | '▄' | '█');
            self.stand_ins = pairs.filter(|&(it, _)| !it.is_ascii() && !is_furniture(it)).collect();
        }
    }

    #[inline]
    fn glyph(&self, symbol: char) -> char {
        self.stand_ins.iter().find(|(it, _)| *it == symbol).map_or(symbol, |&(_, glyph)| glyph)
    }

    #[inline]
    fn adapted(&self, style: Style) -> Style {
        if !self.settings.colour_blind {
            return style;
        }
        let shift = theme::for_colour_blind;
        Style { fg: style.fg.map(shift), bg: style.bg.map(shift), ..style }
    }

    pub fn restyle(&mut self, area: Rect, style: Style) {
        let style = self.adapted(style);
        self.buffer.rows_mut(area).flatten().for_each(|cell| cell.set_style(style));
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn is_too_small(&self) -> bool {
        is_too_small(self.area())
    }

    pub fn clear(&mut self, area: Rect, background: Color) {
        let blank = Cell::blank(background);
        self.buffer.rows_mut(area).for_each(|row| row.fill(blank));
    }

    /// Fades all that is drawn, behind a screen that takes the player's whole attention.
    pub fn veil(&mut self, area: Rect) {
        self.keep_clear = None;
        let fade = |paint| theme::blend(Color::from(paint), theme::NIGHT, 72).into();
        for cell in self.buffer.rows_mut(area).flatten() {
            [cell.fg, cell.bg] = [cell.fg, cell.bg].map(fade);
        }
    }

    pub fn tint(&mut self, area: Rect, background: Color) {
        self.restyle(area, Style::new().bg(background));
    }

    #[inline]
    pub fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        let glyph = self.glyph(glyph);
        let style = self.adapted(style);
        if let Some(cell) = self.buffer.cell_mut(Position { x, y }) {
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Writes on the first row of `area`, and returns what is left of that row.
    pub fn text(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = area.intersection(self.area());
        if area.is_empty() {
            return area;
        }
        let is_cut = width(text) > area.width;
        let plain = (self.is_ascii && !text.is_ascii())
            .then(|| text.chars().map(|symbol| self.glyph(symbol)).collect::<String>());
        let room = Rect { width: area.width - u16::from(is_cut), ..area };
        let end =
            area.x + self.buffer.write(room, plain.as_deref().unwrap_or(text), self.adapted(style));
        if is_cut {
            self.put(end, area.y, '…', style);
        }
        Rect { x: end, width: area.right() - end, height: 1, ..area }
    }

    pub fn spans(&mut self, area: Rect, spans: &[Span<'_>]) -> Rect {
        spans.iter().fold(area, |rest, span| self.text(rest, &span.content, span.style))
    }

    /// Writes against the right edge, and returns what is left of the row.
    pub fn right(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let left = area.width.saturating_sub(width(text));
        self.text(Rect { x: area.x + left, width: area.width - left, ..area }, text, style);
        Rect { width: left.saturating_sub(u16::from(!text.is_empty())), ..area }
    }

    pub fn centred(&mut self, area: Rect, text: &str, style: Style) {
        self.text(indent(area, area.width.saturating_sub(width(text)) / 2), text, style);
    }

    /// Wraps `text` into `area`, and returns the rows below it.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        wrap(text, area.width).iter().fold(area, |rest, line| {
            self.text(rest, line, style);
            below(rest, 1)
        })
    }

    /// One under another. Returns the rows below them.
    pub fn paragraphs(&mut self, area: Rect, paragraphs: &[(String, Style)]) -> Rect {
        paragraphs.iter().fold(area, |rest, (text, style)| self.paragraph(rest, text, *style))
    }

    pub fn rule(&mut self, area: Rect, glyph: char) {
        area.positions().for_each(|Position { x, y }| self.put(x, y, glyph, theme::RULE));
    }
}

pub fn is_too_small(area: Rect) -> bool {
    area.width < MIN_WIDTH || area.height < MIN_HEIGHT
}
