//! Panels, bars, tables and the like, made of what a canvas can draw.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::{Canvas, MIN_HEIGHT, MIN_WIDTH, below, indent, row, width, wrap};
use crate::engine::world::Meter;
use crate::ui::theme;

impl Canvas<'_> {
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

    pub fn bar(&mut self, area: Rect, meter: Meter, glyphs: [char; 2], style: Style) {
        let filled = filled(meter, area.width);
        for (nth, x) in (0..).zip(area.left()..area.right()) {
            let (glyph, style) =
                if nth < filled { (glyphs[0], style) } else { (glyphs[1], theme::RULE) };
            // A pip is no chest, so it must not take a chest's ASCII glyph.
            self.put(x, area.y, if self.is_ascii && glyph == '■' { '#' } else { glyph }, style);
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
        let width = width.saturating_add(4).min(within.width);
        let height = height.saturating_add(2).min(within.height);
        let x = within.x + (within.width - width) / 2;
        let y = within.y + (within.height - height) / 2;
        let right = within.right() - width;
        let bottom = within.bottom() - height;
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
