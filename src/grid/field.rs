//! The distance field: a breadth-first flood that counts steps.

use std::collections::VecDeque;

use super::{Grid, Pos, Size};

/// How many steps each tile is from the nearest source. It floods only as far as it is asked to.
#[derive(Clone, Debug)]
pub struct DistanceField {
    /// The top left tile of the area that it covers.
    corner: Pos,
    /// One more than the steps. Zero means "not reached", so a new field costs almost nothing.
    counts: Grid<u32>,
    /// The reached tiles whose neighbours are still to be looked at.
    frontier: VecDeque<(Pos, u32)>,
}

impl DistanceField {
    /// Covers a whole map, and has no source yet.
    pub fn new(size: Size) -> Self {
        Self { corner: Pos::default(), counts: Grid::filled(size, 0), frontier: VecDeque::new() }
    }

    /// Covers a whole map, with one source.
    pub fn from_source(size: Size, source: Pos) -> Self {
        let mut field = Self::new(size);
        field.add_source(source, 0);
        field
    }

    /// Covers only a square around its source, so its cost does not depend on the map's size.
    pub fn around(source: Pos, radius: u16) -> Self {
        let side = 2 * radius + 1;
        let mut field = Self::new(Size { width: side, height: side });
        field.corner = Pos::new(source.x - i32::from(radius), source.y - i32::from(radius));
        field.add_source(source, 0);
        field
    }

    /// Gives a tile its count of steps, unless it has one. The flood then spreads from it.
    pub fn add_source(&mut self, pos: Pos, steps: u32) {
        if let Some(count @ 0) = self.counts.get_mut(self.cell(pos)) {
            *count = steps + 1;
            self.frontier.push_back((pos, steps));
        }
    }

    /// Adds these sources, and floods every open tile that is joined to a source.
    pub fn flood(&mut self, sources: impl IntoIterator<Item = Pos>, is_open: impl Fn(Pos) -> bool) {
        for pos in sources {
            self.add_source(pos, 0);
        }
        while !self.frontier.is_empty() {
            self.flood_one_step(&is_open);
        }
    }

    /// Floods until `pos`, and every tile as near as it, is reached.
    /// `is_open` must give the same answers on every call.
    pub fn flood_to(&mut self, pos: Pos, is_open: impl Fn(Pos) -> bool) {
        while self.counts.get(self.cell(pos)) == Some(&0) && !self.frontier.is_empty() {
            self.flood_one_step(&is_open);
        }
    }

    /// The wanted tile that is fewest steps away, then topmost, then leftmost. The way there
    /// crosses only open tiles, but the wanted one need not be open.
    pub fn nearest(
        &mut self,
        is_open: impl Fn(Pos) -> bool,
        is_wanted: impl Fn(Pos) -> bool,
    ) -> Option<Pos> {
        loop {
            let tiles = self.frontier.iter().map(|&(pos, _)| pos);
            let found = tiles.filter(|&pos| is_wanted(pos)).min();
            if found.is_some() || self.frontier.is_empty() {
                return found;
            }
            self.flood_one_step(|pos| is_open(pos) || is_wanted(pos));
        }
    }

    fn flood_one_step(&mut self, is_open: impl Fn(Pos) -> bool) {
        for _ in 0..self.frontier.len() {
            let Some((pos, steps)) = self.frontier.pop_front() else { break };
            for next in pos.neighbours() {
                if matches!(self.counts.get(self.cell(next)), Some(0)) && is_open(next) {
                    self.add_source(next, steps + 1);
                }
            }
        }
    }

    /// `None` if the flood has not reached the tile.
    #[inline]
    pub fn steps_from(&self, pos: Pos) -> Option<u32> {
        self.counts.get(self.cell(pos))?.checked_sub(1)
    }

    /// The steps to stand on or beside a tile.
    pub fn steps_to_reach(&self, pos: Pos) -> Option<u32> {
        pos.within_reach().filter_map(|tile| self.steps_from(tile)).min()
    }

    /// Whether the flood has reached the tile.
    pub fn contains(&self, pos: Pos) -> bool {
        self.steps_from(pos).is_some()
    }

    /// The tiles that the flood has reached, in reading order.
    pub fn reached(&self) -> impl Iterator<Item = Pos> {
        let cells = self.counts.iter().filter(|&(_, &count)| count > 0);
        cells.map(|(cell, _)| Pos::new(cell.x + self.corner.x, cell.y + self.corner.y))
    }

    #[inline]
    fn cell(&self, pos: Pos) -> Pos {
        Pos { x: pos.x - self.corner.x, y: pos.y - self.corner.y }
    }
}
