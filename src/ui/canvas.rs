//! Drawing on a frame. Everything is clipped, so no size of terminal can make it panic.

use std::sync::Arc;

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::buffer::{Buffer, Cell, is_plain};
use super::cue::Playing;
use super::depth::Depth;
use super::settings::Settings;
use super::theme;
use crate::content::Library;
use crate::world::Meter;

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
    pub fn learn_glyphs(&mut self, content: &Library) {
        if self.is_ascii {
            let looks = (content.grounds.iter().map(|(_, def)| &def.look))
                .chain(content.items.iter().map(|(_, def)| &def.look))
                .chain(content.items.iter().flat_map(|(_, def)| &def.heaps).map(|(_, look)| look))
                .chain(content.creatures.iter().map(|(_, def)| &def.look));
            let pairs = looks.filter_map(|look| Some((look.symbol?.get(), look.glyph.get())));
            self.stand_ins = pairs.filter(|(symbol, _)| !symbol.is_ascii()).collect();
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

    pub fn ask_for_room(&mut self) {
        let Rect { width, height, .. } = self.area();
        let notice = format!(
            "Designborne needs {MIN_WIDTH}x{MIN_HEIGHT}, and this window is {width}x{height}. Please enlarge it."
        );
        let lines = wrap(&notice, width);
        let top = height.saturating_sub(lines.len() as u16) / 2;
        for (y, line) in (top..height).zip(&lines) {
            self.centred(row(self.area(), y), line, theme::TEXT);
        }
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
        let (glyph, style) = (self.glyph(glyph), self.adapted(style));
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

    /// A rule with a few words on it. Returns the rows below.
    pub fn heading(&mut self, area: Rect, text: &str) -> Rect {
        self.rule(row(area, 0), '─');
        self.text(area, &format!("{text} "), theme::ACCENT);
        below(area, 1)
    }

    /// Names on the left and values on the right, a row each. Returns the rows below.
    pub fn table(&mut self, area: Rect, figures: &[(String, String)]) -> Rect {
        figures.iter().fold(area, |rest, (name, value)| {
            let left = self.right(row(rest, 0), value, theme::TEXT);
            self.text(left, name, theme::DIM);
            below(rest, 1)
        })
    }

    pub fn rule(&mut self, area: Rect, glyph: char) {
        area.positions().for_each(|Position { x, y }| self.put(x, y, glyph, theme::RULE));
    }

    pub fn bar(&mut self, area: Rect, meter: Meter, glyphs: [char; 2], style: Style) {
        let filled = filled(meter, area.width);
        for (nth, x) in (0..).zip(area.left()..area.right()) {
            let (glyph, style) =
                if nth < filled { (glyphs[0], style) } else { (glyphs[1], theme::RULE) };
            self.put(x, area.y, glyph, style);
        }
    }

    /// The bottom row: keys, and what each does.
    pub fn key_line<'k>(&mut self, keys: impl IntoIterator<Item = (&'k str, &'k str)>) {
        let area = row(self.area(), self.area().height.saturating_sub(1));
        self.clear(area, theme::PANEL);
        let mut rest = indent(area, 1);
        for (key, meaning) in keys {
            if width(key) + width(meaning) < rest.width {
                rest = self.text(rest, key, theme::ACCENT);
                rest = indent(self.text(indent(rest, 1), meaning, theme::DIM), 2);
            }
        }
    }

    /// A framed panel with this much room inside, in the middle of `within` or else beside the
    /// cell to keep clear. Returns that room.
    pub fn panel(
        &mut self,
        within: Rect,
        (width, height): (u16, u16),
        title: &str,
        footer: &str,
    ) -> Rect {
        let width = width.max(self::width(title) + 2).max(self::width(footer) + 2);
        let (width, height) = (
            width.saturating_add(4).min(within.width),
            height.saturating_add(2).min(within.height),
        );
        let (x, y) =
            (within.x + (within.width - width) / 2, within.y + (within.height - height) / 2);
        let (right, bottom) = (within.right() - width, within.bottom() - height);
        let places = [(x, y), (right, y), (within.x, y), (x, bottom), (x, within.y)];
        let places = places.map(|(x, y)| Rect { x, y, width, height });
        let is_clear = |margin, place: &Rect| {
            self.keep_clear.is_none_or(|cell| !place.outer(margin).contains(cell))
        };
        let place = |margin| places.into_iter().find(|place| is_clear(margin, place));
        let outer = place(Margin::new(2, 1)).or(place(Margin::new(0, 0))).unwrap_or(places[0]);
        self.clear(outer, theme::PANEL);
        self.border(outer);
        let edges = outer.inner(Margin::new(1, 0));
        if !title.is_empty() {
            self.buffer.write(edges, &format!(" {title} "), self.adapted(theme::TITLE));
        }
        if !footer.is_empty() {
            let last = row(edges, edges.height.saturating_sub(1));
            self.right(last, &format!(" {footer} "), theme::DIM);
        }
        outer.inner(Margin::new(2, 1))
    }

    fn border(&mut self, area: Rect) {
        let style = self.adapted(theme::DIM);
        for (y, cells) in (0..).zip(self.buffer.rows_mut(area)) {
            let [first, between @ .., last] = cells else { return };
            let (left, rule, right) = match y {
                0 => ('╭', true, '╮'),
                _ if y + 1 == area.height => ('╰', true, '╯'),
                _ => ('│', false, '│'),
            };
            first.set_char(left).set_style(style);
            last.set_char(right).set_style(style);
            if rule {
                between.iter_mut().for_each(|cell| cell.set_char('─').set_style(style));
            }
        }
    }
}

/// The cells of a bar that a meter fills. Anything above nothing shows, and so does any lack.
pub fn filled(meter: Meter, cells: u16) -> u16 {
    let filled = (u64::from(meter.now()) * u64::from(cells)).div_ceil(meter.max().max(1).into());
    (filled as u16).min(cells.saturating_sub(u16::from(!meter.is_full())))
}

pub fn is_too_small(area: Rect) -> bool {
    area.width < MIN_WIDTH || area.height < MIN_HEIGHT
}

pub fn width(text: &str) -> u16 {
    u16::try_from(if is_plain(text) { text.len() } else { text.width() }).unwrap_or(u16::MAX)
}

pub fn wrap(text: &str, width: u16) -> Vec<std::borrow::Cow<'_, str>> {
    if text.len() <= width.into() && is_plain(text) {
        return vec![text.trim_end().into()];
    }
    textwrap::wrap(text, usize::from(width.max(1)))
}

pub fn row(area: Rect, nth: u16) -> Rect {
    let rest = below(area, nth);
    Rect { height: rest.height.min(1), ..rest }
}

/// `area` without its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// `area` without its first columns.
pub fn indent(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}
