//! Turns the difference between two frames into as few bytes as it can.

use std::ops::Range;

use ratatui::layout::Position;
use ratatui::style::Modifier;

use super::ascii;
use super::colour::Ink;
use super::depth::Depth;
use crate::ui::buffer::{Buffer, Cell, Paint};

/// A larger change may reach the terminal in parts, so it is written from the top down.
const MOST_RUNS_SORTED: usize = 300;
const BACKSPACE: u8 = 8;
/// In raw mode it keeps the column, except on Windows.
const LINE_FEED: Option<u8> = if cfg!(unix) { Some(b'\n') } else { None };

pub struct Painter {
    depth: Depth,
    is_ascii: bool,
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
    pen: Pen,
    cursor: Option<Position>,
    runs: Vec<Run>,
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

/// Changed cells that lie side by side and take one pen.
struct Run {
    y: u16,
    columns: Range<u16>,
    /// The first of them that is not blank, if any is.
    sample: Cell,
}

/// Ink does not show on a blank, so any will do.
fn is_blank(cell: &Cell) -> bool {
    cell.ascii() == Some(b' ') && !cell.modifier.contains(Modifier::REVERSED)
}

impl Run {
    /// Returns whether the cell could be added.
    fn extend(&mut self, at: Position, cell: &Cell) -> bool {
        let own = &mut self.sample;
        let is_reversed = (own.modifier | cell.modifier).contains(Modifier::REVERSED);
        let fits = (self.y, self.columns.end, own.bg) == (at.y, at.x, cell.bg)
            && ((own.fg, own.modifier) == (cell.fg, cell.modifier)
                || !is_reversed && (is_blank(own) || is_blank(cell)));
        if fits {
            self.columns.end += 1;
            *own = if is_blank(own) { *cell } else { *own };
        }
        fits
    }

    /// A change of colour takes more bytes than a move of the cursor, so like colours go together.
    fn command(&self) -> (Paint, Paint, u16) {
        let Cell { fg, bg, modifier, .. } = self.sample;
        if is_blank(&self.sample) { (bg, Paint::default(), 0) } else { (bg, fg, modifier.bits()) }
    }
}

impl Painter {
    pub fn new() -> Self {
        Self {
            depth: Depth::None,
            is_ascii: false,
            shown: None,
            pen: PLAIN,
            cursor: None,
            runs: Vec::new(),
            bytes: Vec::new(),
        }
    }

    pub fn depth(&self) -> Depth {
        self.depth
    }

    pub fn configure(&mut self, depth: Depth, is_ascii: bool) {
        if (self.depth, self.is_ascii) != (depth, is_ascii) {
            self.depth = depth;
            self.is_ascii = is_ascii;
            self.forget();
        }
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.shown = None;
        self.cursor = None;
    }

    /// Returns the bytes that make the terminal show `frame`, and leaves in it a spare buffer.
    pub fn paint(&mut self, frame: &mut Buffer, cursor: Position) -> &[u8] {
        self.bytes.clear();
        let shown = self.shown.take();
        let mut runs = std::mem::take(&mut self.runs);
        if shown.is_none() {
            self.bytes.extend(b"\x1b[0m\x1b[2J");
            self.pen = PLAIN;
        }
        let width = usize::from(frame.area.width.max(1));
        for (y, row) in (0..).zip(frame.content.chunks(width)) {
            let before = shown.as_ref().map(|it| &it.content[usize::from(y) * width..][..width]);
            find_runs(y, before, row, &mut runs);
        }
        let has_inks = matches!(self.depth, Depth::TrueColour | Depth::Palette256);
        if has_inks && shown.is_some() && runs.len() <= MOST_RUNS_SORTED {
            runs.sort_by_cached_key(Run::command);
        }
        let mut last = None;
        for run in runs.drain(..) {
            self.move_to(Position { x: run.columns.start, y: run.y });
            if last.replace(run.command()) != Some(run.command()) {
                self.take_pen(self.pen_for(&run.sample));
            }
            self.write_run(&run, frame);
        }
        self.move_to(cursor);
        let spare = shown.unwrap_or_else(|| Buffer::empty(frame.area));
        self.shown = Some(std::mem::replace(frame, spare));
        self.runs = runs;
        &self.bytes
    }

    fn pen_for(&self, cell: &Cell) -> Pen {
        let background = self.depth.background(cell.bg.into());
        if is_blank(cell) {
            Pen { background, modifier: self.pen.modifier - Modifier::REVERSED, ..self.pen }
        } else {
            let foreground = self.depth.foreground(cell.fg.into());
            Pen { foreground, background, modifier: cell.modifier }
        }
    }

    fn write_run(&mut self, run: &Run, frame: &Buffer) {
        let mut width = 1;
        for x in run.columns.clone() {
            let cell = &frame[Position { x, y: run.y }];
            width = cell.width();
            match cell.ascii() {
                Some(byte) => self.bytes.push(byte),
                None if self.is_ascii => self
                    .bytes
                    .extend(std::iter::repeat_n(ascii::nearest(cell.symbol()), width.into())),
                None => self.bytes.extend(cell.symbol().as_bytes()),
            }
        }
        // Terminals differ on where a wide character leaves the cursor. One always ends its run.
        let next = Position { x: run.columns.end, y: run.y };
        self.cursor = (next.x < frame.area.width && width == 1).then_some(next);
    }

    /// By the shorter of two ways: from where the cursor is, or from the corner of the screen.
    fn move_to(&mut self, to: Position) {
        let start = self.bytes.len();
        if let Some(from) = self.cursor.replace(to) {
            self.shift(from.y, to.y, [b'A', b'B'], [None, LINE_FEED]);
            self.shift(from.x, to.x, [b'D', b'C'], [Some(BACKSPACE), None]);
            let digits = |place: u16| (place + 1).ilog10() as usize + 1;
            if self.bytes.len() - start < "\x1b[;H".len() + digits(to.x) + digits(to.y) {
                return;
            }
        }
        self.bytes.truncate(start);
        self.bytes.extend(b"\x1b[");
        self.number(to.y + 1, b';');
        self.number(to.x + 1, b'H');
    }

    /// Along one axis. Each pair is for going back, and forward; a `step` is one byte for one cell.
    fn shift(&mut self, from: u16, to: u16, codes: [u8; 2], steps: [Option<u8>; 2]) {
        let way = usize::from(from < to);
        match (from.abs_diff(to), steps[way]) {
            (0, _) => {}
            (cells @ ..=3, Some(step)) => {
                self.bytes.extend(std::iter::repeat_n(step, cells.into()))
            }
            (1, _) => self.bytes.extend([0x1b, b'[', codes[way]]),
            (cells, _) => {
                self.bytes.extend(b"\x1b[");
                self.number(cells, codes[way]);
            }
        }
    }

    /// Several times quicker than `write!`.
    fn number(&mut self, number: impl Into<u16>, end: u8) {
        let number = number.into();
        for unit in [10_000, 1000, 100, 10] {
            if number >= unit {
                self.bytes.push(b'0' + (number / unit % 10) as u8);
            }
        }
        self.bytes.extend([b'0' + (number % 10) as u8, end]);
    }

    fn take_pen(&mut self, pen: Pen) {
        if pen == self.pen {
            return;
        }
        self.bytes.extend(b"\x1b[");
        if self.pen.modifier == Modifier::BOLD && pen.modifier.is_empty() {
            // Unlike a reset, this keeps the colours.
            self.bytes.extend(b"22;");
        } else if !pen.modifier.contains(self.pen.modifier) {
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
            let codes: &[u8] = match ink {
                _ if ink == old => &[],
                Ink::Default => &[base + 9],
                Ink::Basic(index) => &[base + index % 8 + index / 8 * 60],
                Ink::Indexed(index) => &[base + 8, 5, index],
                Ink::Rgb(red, green, blue) => &[base + 8, 2, red, green, blue],
            };
            codes.iter().for_each(|&code| self.number(code, b';'));
        }
        self.bytes.pop_if(|last| *last == b';');
        self.bytes.push(b'm');
        self.pen = pen;
    }
}

/// Adds the cells of a row that the terminal does not show yet.
fn find_runs(y: u16, before: Option<&[Cell]>, row: &[Cell], runs: &mut Vec<Run>) {
    let next_change = |from: usize| match before {
        Some(before) => {
            let mut pairs = before.get(from..)?.iter().zip(&row[from..]);
            pairs.position(|(old, new)| old != new).map(|nth| from + nth)
        }
        None => (from < row.len()).then_some(from),
    };
    // A wide character covers the next cell, and uncovers it when it goes.
    let mut x = 0;
    let mut uncovered = 0;
    while let Some(next) = if x < uncovered.min(row.len()) { Some(x) } else { next_change(x) } {
        let is_covered = next > x && is_under_wide(&row[x..next]);
        uncovered = next + before.map_or(1, |before| before[next].width().into());
        x = next + 1;
        if !is_covered {
            let at = Position { x: next as u16, y };
            let cell = &row[next];
            if !runs.last_mut().is_some_and(|run| run.extend(at, cell)) {
                runs.push(Run { y, columns: at.x..at.x + 1, sample: *cell });
            }
            if cell.width() > 1 {
                let was_wide = before.and_then(|before| before.get(x)).map_or(1, Cell::width);
                uncovered = x + usize::from(was_wide);
                x = x + 1;
            }
        }
    }
}

/// Whether the cell after these lies under a wide character.
fn is_under_wide(cells: &[Cell]) -> bool {
    cells.iter().rev().take_while(|cell| cell.width() > 1).count() % 2 == 1
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::layout::Rect;
    use ratatui::style::{Color, Style};

    use super::*;

    const AREA: Rect = Rect::new(0, 0, 9, 2);

    fn terminal() -> vt100::Parser {
        let size = |cells: u16| cells.try_into().unwrap();
        vt100::Parser::new(size(AREA.height), size(AREA.width), 0)
    }

    #[test]
    fn a_terminal_ends_up_showing_each_frame() {
        let mut painter = Painter::new();
        let mut terminal = terminal();
        for line in
            ["abcdefgh", "ab夢efgh", "ab夢e·gh", "a夢夢fgh", "a夢 efg.", "x夢 e夢.", "x夢 ef ."]
        {
            let mut frame = Buffer::empty(AREA);
            frame.write(AREA, line, Style::new());
            terminal.process(painter.paint(&mut frame, Position::ORIGIN));
            assert_eq!(terminal.screen().contents().trim_end(), line);
        }
    }

    #[test]
    fn the_cursor_gets_from_any_cell_to_any_other() {
        let area = Rect::new(0, 0, 13, 7);
        let size = |cells: u16| cells.try_into().unwrap();
        let mut terminal = vt100::Parser::new(size(area.height), size(area.width), 0);
        let mut painter = Painter::new();
        for to in area.positions().flat_map(|from| area.positions().flat_map(move |to| [from, to]))
        {
            painter.move_to(to);
            terminal.process(&std::mem::take(&mut painter.bytes));
            assert_eq!(terminal.screen().cursor_position(), (to.y, to.x));
        }
    }

    /// Each character that shows, with its ink and weight where they show, and its paper.
    fn looks(terminal: &vt100::Parser) -> Vec<String> {
        let cells = AREA.positions().filter_map(|at| terminal.screen().cell(at.y, at.x));
        let look = |it: &vt100::Cell| {
            let text = it.contents().trim();
            let ink = (!text.is_empty() || it.inverse()).then(|| (it.fgcolor(), it.bold()));
            format!("{text} {ink:?} {:?} {}", it.bgcolor(), it.inverse())
        };
        cells.filter(|it| !it.is_wide_continuation()).map(look).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(4),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn changes_in_any_order_come_to_the_same_as_each_cell_alone(
            edits in prop::collection::vec(
                prop::collection::vec((0..8_u16, 0..2_u16, 0..4_usize, 0..12_u8), 1..9), 1..6),
        ) {
    let mut painter = Painter::new();
    let mut shown = terminal();
    let mut frame = Buffer::empty(AREA);
            painter.configure(Depth::TrueColour, false);
            for batch in edits {
                for (x, y, glyph, look) in batch {
                    let cell = &mut frame[Position { x, y }];
                    *cell = Cell::blank(Color::Rgb(look % 2, 0, 9));
                    cell.set_char([' ', 'a', '·', '夢'][glyph]).fg = Color::Rgb(look / 2 % 2, 9, 0).into();
                    cell.modifier = [Modifier::empty(), Modifier::BOLD, Modifier::REVERSED][usize::from(look / 4)];
                }
                shown.process(painter.paint(&mut frame.clone(), Position::ORIGIN));
    let mut slow = Painter::new();
    let mut wanted = terminal();
                slow.configure(Depth::TrueColour, false);
                for (y, row) in (0..).zip(frame.content.chunks(AREA.width.into())) {
                    let mut x = 0;
                    while let Some(cell) = row.get(usize::from(x)) {
                        slow.move_to(Position { x, y });
                        slow.take_pen(slow.pen_for(cell));
                        slow.write_run(&Run { y, columns: x..x + 1, sample: *cell }, &frame);
                        x += cell.width();
                    }
                }
                wanted.process(&slow.bytes);
                prop_assert_eq!(looks(&shown), looks(&wanted));
            }
        }
    }
}
