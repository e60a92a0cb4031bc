//! Turns the difference between two frames into as few bytes as it can.

use std::io::Write;
use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::Modifier;

use super::ascii;
use super::colour::{Depth, Ink};
use crate::ui::canvas::cell_width;

pub struct Painter {
    depth: Depth,
    is_ascii: bool,
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
    pen: Pen,
    cursor: Option<Position>,
    bytes: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Pen {
    foreground: Ink,
    background: Ink,
    modifier: Modifier,
}

const PLAIN: Pen =
    Pen { foreground: Ink::Default, background: Ink::Default, modifier: Modifier::empty() };

/// This runs for every cell at every key, and `Cell`'s own comparison is not inlined.
#[inline(always)]
fn is_same(old: &Cell, new: &Cell) -> bool {
    let (was, is) = (old.symbol(), new.symbol());
    (std::ptr::eq(was, is) || was.bytes().eq(is.bytes()))
        && (old.bg, old.fg, old.modifier) == (new.bg, new.fg, new.modifier)
}

/// The part of a row that differs, with any wide character that may reach into it or out of it.
fn changed_span(before: &[Cell], row: &[Cell]) -> Option<Range<usize>> {
    let differs = |(old, new): (&Cell, &Cell)| !is_same(old, new);
    let first = before.iter().zip(row).position(differs)?;
    let last = before.iter().zip(row).rposition(differs)?;
    let is_narrow = |cell: &Cell| cell_width(cell.symbol()) == 1;
    let start = row[..first].iter().rposition(is_narrow).map_or(0, |at| at + 1);
    let end = (last..row.len()).find(|&at| is_narrow(&before[at])).map_or(row.len(), |at| at + 1);
    Some(start..end)
}

impl Painter {
    pub fn new() -> Self {
        Self {
            depth: Depth::None,
            is_ascii: false,
            shown: None,
            pen: PLAIN,
            cursor: None,
            bytes: Vec::new(),
        }
    }

    pub fn depth(&self) -> Depth {
        self.depth
    }

    pub fn configure(&mut self, depth: Depth, is_ascii: bool) {
        if (self.depth, self.is_ascii) != (depth, is_ascii) {
            (self.depth, self.is_ascii) = (depth, is_ascii);
            self.forget();
        }
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        (self.shown, self.cursor) = (None, None);
    }

    /// Returns the bytes that make the terminal show `frame`, and leaves in it a spare buffer.
    pub fn paint(&mut self, frame: &mut Buffer, cursor: Position) -> &[u8] {
        self.bytes.clear();
        let shown = self.shown.take();
        if shown.is_none() {
            self.bytes.extend(b"\x1b[0m\x1b[2J");
            self.pen = PLAIN;
        }
        let width = usize::from(frame.area.width.max(1));
        for (y, row) in (0..).zip(frame.content.chunks(width)) {
            let before =
                shown.as_ref().map(|shown| &shown.content[usize::from(y) * width..][..width]);
            let Some(changed) = before.map_or(Some(0..width), |it| changed_span(it, row)) else {
                continue;
            };
            // A wide character covers the next cell, and uncovers it when it goes.
            let (mut covered, mut uncovered) = (0, 0);
            for (x, cell) in (changed.start as u16..).zip(&row[changed]) {
                let old = before.map(|before| &before[usize::from(x)]);
                if x < covered {
                    continue;
                }
                if !cell.symbol().is_ascii() {
                    covered = x + cell_width(cell.symbol());
                }
                if !old.is_some_and(|old| is_same(old, cell)) || x < uncovered {
                    uncovered = x + old.map_or(1, |old| cell_width(old.symbol()));
                    self.write_cell(Position { x, y }, cell, frame.area.width);
                }
            }
        }
        self.move_to(cursor);
        let spare = shown.unwrap_or_else(|| Buffer::empty(frame.area));
        self.shown = Some(std::mem::replace(frame, spare));
        &self.bytes
    }

    fn write_cell(&mut self, at: Position, cell: &Cell, row_width: u16) {
        self.move_to(at);
        let mut pen = Pen {
            foreground: self.depth.foreground(cell.fg),
            background: self.depth.background(cell.bg),
            modifier: cell.modifier,
        };
        // Ink does not show on a blank, so there is no need to change it.
        if cell.symbol() == " " && !(pen.modifier | self.pen.modifier).contains(Modifier::REVERSED)
        {
            pen = Pen { background: pen.background, ..self.pen };
        }
        self.take_pen(pen);
        if self.is_ascii && !cell.symbol().is_ascii() {
            self.bytes.extend(std::iter::repeat_n(
                ascii::nearest(cell.symbol()),
                cell_width(cell.symbol()).into(),
            ));
        } else {
            self.bytes.extend(cell.symbol().as_bytes());
        }
        let is_narrow = cell_width(cell.symbol()) == 1;
        self.cursor =
            Some(Position { x: at.x + 1, ..at }).filter(|next| next.x < row_width && is_narrow);
    }

    fn move_to(&mut self, to: Position) {
        _ = match self.cursor.replace(to) {
            Some(from) if from == to => Ok(()),
            Some(from) if from.y == to.y && from.x < to.x => {
                write!(self.bytes, "\x1b[{}C", to.x - from.x)
            }
            _ => write!(self.bytes, "\x1b[{};{}H", to.y + 1, to.x + 1),
        };
    }

    fn take_pen(&mut self, pen: Pen) {
        if pen == self.pen {
            return;
        }
        self.bytes.extend(b"\x1b[");
        if !pen.modifier.contains(self.pen.modifier) {
            self.bytes.extend(b"0;");
            self.pen = PLAIN;
        }
        for (modifier, code) in
            [(Modifier::BOLD, b"1;"), (Modifier::DIM, b"2;"), (Modifier::REVERSED, b"7;")]
        {
            if pen.modifier.contains(modifier) && !self.pen.modifier.contains(modifier) {
                self.bytes.extend(code);
            }
        }
        for (ink, old, base) in
            [(pen.foreground, self.pen.foreground, 30), (pen.background, self.pen.background, 40)]
        {
            _ = match ink {
                _ if ink == old => Ok(()),
                Ink::Default => write!(self.bytes, "{};", base + 9),
                Ink::Basic(index) => write!(self.bytes, "{};", base + index % 8 + index / 8 * 60),
                Ink::Indexed(index) => write!(self.bytes, "{};5;{index};", base + 8),
                Ink::Rgb(red, green, blue) => {
                    write!(self.bytes, "{};2;{red};{green};{blue};", base + 8)
                }
            };
        }
        self.bytes.pop_if(|last| *last == b';');
        self.bytes.push(b'm');
        self.pen = pen;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_ends_up_showing_each_frame() {
        let size = |cells: u16| cells.try_into().unwrap();
        let (mut painter, mut terminal) = (Painter::new(), vt100::Parser::new(size(2), size(9), 0));
        for line in
            ["abcdefgh", "ab夢efgh", "ab夢e·gh", "a夢夢fgh", "a夢 efg.", "x夢 e夢.", "x夢 ef ."]
        {
            let mut frame = Buffer::with_lines([line]);
            terminal.process(painter.paint(&mut frame, Position::ORIGIN));
            assert_eq!(terminal.screen().contents().trim_end(), line);
        }
    }
}
