//! The grid of a map file: its size, and which legend entry each tile has.

use rustc_hash::FxHashMap;

use super::divider::split;
use super::rows::{self, is_space};
use crate::content::{Definitions, Fault, Glyph, LegendEntry, LoadError, Source};
use crate::grid::{Grid, Pos, Size};

/// The rows of a grid, as slices of their source.
pub struct Drawing<'a> {
    source: &'a Source,
    rows: Vec<&'a str>,
    pub(super) size: Size,
}

impl<'a> Drawing<'a> {
    pub fn of(source: &'a Source, content: &Definitions) -> Result<Self, Fault> {
        let (header, grid) = split(source)?;
        // The header may not parse, so a glyph's entry is looked for in its text.
        let is_own = |glyph: char| {
            header.contains(&format!("'{glyph}'")) || header.contains(&format!("'\\{glyph}'"))
        };
        let is_common = |glyph: char| content.legend.iter().any(|(it, _)| it.get() == glyph);
        let rows =
            rows::read(source, grid, &rows::Glyphs { is_own: &is_own, is_common: &is_common })?;
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        Ok(Self { source, size: Size { width: width as u16, height: rows.len() as u16 }, rows })
    }

    /// For each tile, the place of its glyph in `legend`, where later entries win. What is missing
    /// from the end of a short row counts as spaces.
    pub(super) fn look_up(
        &self,
        legend: &[&(Glyph, LegendEntry)],
        faults: &mut Vec<Fault>,
    ) -> Grid<u16> {
        let places: FxHashMap<char, u16> =
            legend.iter().zip(0..).map(|((glyph, _), nth)| (glyph.get(), nth)).collect();
        let space = places.get(&' ').copied().unwrap_or(0);
        let mut grid = Grid::filled(self.size, space);
        let mut reported = Vec::new();
        for (y, row) in (0..).zip(&self.rows) {
            for (x, (at, glyph)) in (0..).zip(row.char_indices()) {
                if faults.len() >= LoadError::MAX_FAULTS {
                    return grid;
                }
                match places.get(&glyph) {
                    Some(&nth) => grid[Pos::new(x, y)] = nth,
                    None if is_space(glyph) => {}
                    None => {
                        // The first entry is bare ground, so that the rest can be judged.
                        grid[Pos::new(x, y)] = 0;
                        if !reported.contains(&glyph) {
                            reported.push(glyph);
                            let written = &row[at..at + glyph.len_utf8()];
                            faults.push(self.unknown_glyph(written, glyph));
                        }
                    }
                }
            }
        }
        grid
    }

    /// The first missing tile of each row that is shorter than the grid is wide.
    pub fn short_row_ends(&self) -> impl Iterator<Item = Pos> {
        let ends = (0..).zip(&self.rows).map(|(y, row)| Pos::new(row.chars().count() as i32, y));
        ends.filter(|&end| self.size.contains(end))
    }

    fn unknown_glyph(&self, written: &str, glyph: char) -> Fault {
        let (message, help) = match Glyph::try_from(glyph) {
            Err(why) => {
                let (cause, mend) = why.rsplit_once("; ").unwrap_or((&why, ""));
                (cause.to_owned(), mend.to_owned())
            }
            Ok(_) => (
                format!("unknown glyph '{glyph}'"),
                format!("add it to the legend, as {glyph:?}: (ground: \"…\")"),
            ),
        };
        self.source.fault_at(written, message).with_help(help)
    }

    pub fn fault(&self, pos: Pos, message: impl AsRef<str>) -> Fault {
        let row = self.rows[pos.y as usize];
        let glyph = row.char_indices().nth(pos.x as usize);
        let span = glyph.map_or(row.len()..row.len(), |(at, glyph)| at..at + glyph.len_utf8());
        self.source.fault_at(&row[span], message)
    }
}
