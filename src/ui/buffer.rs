//! A frame's cells. Every key clears, fills and compares them all, so unlike ratatui's they are
//! plain bytes, with nothing to allocate or drop.

use std::ops::{Index, IndexMut};

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Room for a letter and three or more marks. Further marks are dropped.
const SYMBOL_BYTES: usize = 14;

#[derive(Clone, Default)]
pub struct Buffer {
    pub area: Rect,
    /// In reading order.
    pub content: Vec<Cell>,
}

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Cell {
    pub fg: Paint,
    pub bg: Paint,
    pub modifier: Modifier,
    /// UTF-8, padded with zeros.
    symbol: [u8; SYMBOL_BYTES],
}

/// An RGB colour, or the terminal's own, in one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Paint(u32);

impl From<Color> for Paint {
    #[inline]
    fn from(colour: Color) -> Self {
        match colour {
            Color::Rgb(red, green, blue) => Self(u32::from_le_bytes([1, red, green, blue])),
            _ => Self(0),
        }
    }
}

impl From<Paint> for Color {
    #[inline]
    fn from(paint: Paint) -> Self {
        match paint.0.to_le_bytes() {
            [0, ..] => Self::Reset,
            [_, red, green, blue] => Self::Rgb(red, green, blue),
        }
    }
}

/// Without the branches of a derived comparison, this comes to a few whole words.
impl PartialEq for Cell {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.words() == other.words()
    }
}

impl Cell {
    #[inline]
    fn words(&self) -> (u64, u128) {
        let mut rest = [0; 2 + SYMBOL_BYTES];
        rest[..2].copy_from_slice(&self.modifier.bits().to_ne_bytes());
        rest[2..].copy_from_slice(&self.symbol);
        (u64::from(self.fg.0) | u64::from(self.bg.0) << 32, u128::from_ne_bytes(rest))
    }

    pub fn blank(background: Color) -> Self {
        let fg = Paint::default();
        let bg = background.into();
        let modifier = Modifier::empty();
        *Self { fg, bg, modifier, symbol: [0; SYMBOL_BYTES] }.set_char(' ')
    }

    pub fn symbol(&self) -> &str {
        let length = self.symbol.iter().position(|&byte| byte == 0).unwrap_or(SYMBOL_BYTES);
        std::str::from_utf8(&self.symbol[..length]).unwrap_or(" ")
    }

    /// Its symbol, if that is one ASCII character.
    #[inline]
    pub fn ascii(&self) -> Option<u8> {
        (self.symbol[1] == 0).then_some(self.symbol[0])
    }

    /// The columns that its first character covers.
    #[inline]
    pub fn width(&self) -> u16 {
        let measured = || self.symbol().chars().next().and_then(UnicodeWidthChar::width);
        if self.ascii().is_some() { 1 } else { measured().unwrap_or(1).max(1) as u16 }
    }

    #[inline]
    pub fn set_char(&mut self, glyph: char) -> &mut Self {
        self.symbol = [0; SYMBOL_BYTES];
        glyph.encode_utf8(&mut self.symbol);
        self
    }

    fn set_symbol(&mut self, symbol: &str) -> &mut Self {
        let kept = &symbol.as_bytes()[..symbol.floor_char_boundary(SYMBOL_BYTES)];
        self.symbol = [0; SYMBOL_BYTES];
        self.symbol[..kept.len()].copy_from_slice(kept);
        self
    }

    /// What the style does not name stays as it is.
    #[inline]
    pub fn set_style(&mut self, style: Style) {
        self.fg = style.fg.map_or(self.fg, Paint::from);
        self.bg = style.bg.map_or(self.bg, Paint::from);
        self.modifier = self.modifier.union(style.add_modifier).difference(style.sub_modifier);
    }
}

impl Buffer {
    /// `area` begins at the origin.
    pub fn empty(area: Rect) -> Self {
        Self { area, content: vec![Cell::blank(Color::Reset); area.area() as usize] }
    }

    #[inline]
    fn place(&self, Position { x, y }: Position) -> usize {
        usize::from(y) * usize::from(self.area.width) + usize::from(x)
    }

    #[inline]
    pub fn cell_mut(&mut self, at: Position) -> Option<&mut Cell> {
        let place = self.place(at);
        self.content.get_mut(place).filter(|_| at.x < self.area.width)
    }

    /// The cells of `area` that are in the frame, a row at a time.
    pub fn rows_mut(&mut self, area: Rect) -> impl Iterator<Item = &mut [Cell]> {
        let area = area.intersection(self.area);
        let rows = self.content.chunks_mut(self.area.width.max(1).into()).skip(area.y.into());
        rows.take(area.height.into())
            .filter_map(move |row| row.get_mut(area.x.into()..area.right().into()))
    }

    /// Writes as much of `text` as fits on the first row of `area`. Returns the columns taken.
    pub fn write(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        let Some(cells) = self.rows_mut(area).next() else { return 0 };
        if is_plain(text) {
            let pairs = cells.iter_mut().zip(text.bytes());
            pairs.for_each(|(cell, byte)| cell.set_char((byte & 0x7f).into()).set_style(style));
            return cells.len().min(text.len()) as u16;
        }
        let mut taken = 0;
        for grapheme in Span::raw(text).styled_graphemes(style) {
            let Some(covered) = cells.get_mut(taken..taken + grapheme.symbol.width()) else {
                break;
            };
            for (nth, cell) in covered.iter_mut().enumerate() {
                cell.set_symbol(if nth == 0 { grapheme.symbol } else { " " }).set_style(style);
            }
            taken += covered.len();
        }
        taken as u16
    }
}

/// Whether each byte is one column.
#[inline]
pub fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}

impl Index<Position> for Buffer {
    type Output = Cell;

    fn index(&self, at: Position) -> &Cell {
        &self.content[self.place(at)]
    }
}

impl IndexMut<Position> for Buffer {
    fn index_mut(&mut self, at: Position) -> &mut Cell {
        self.cell_mut(at).expect("a cell of the frame")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_between_whole_characters() {
        let written = |text: &str| {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 4, 1));
            let taken = buffer.write(Rect::new(1, 0, 9, 9), text, Style::new());
            (buffer.content.iter().map(Cell::symbol).collect::<String>(), taken)
        };
        assert_eq!(written("abcd"), (" abc".into(), 3));
        assert_eq!(written("夢夢"), (" 夢  ".into(), 2));
        assert_eq!(written("e\u{301}\x1bx"), (" e\u{301}x ".into(), 2));
        let marks = |count| format!("e{}", "\u{301}".repeat(count));
        assert_eq!(written(&marks(40)), (format!(" {}  ", marks(6)), 1));
    }
}
