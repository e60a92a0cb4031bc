//! Counts of steps from one tile to all that it is joined to.

use super::{Direction, Pos, Size};

const CLOSED: u32 = u32::MAX;
const OPEN: u32 = u32::MAX - 1;

/// A ring of closed cells lies around the map, so that the flood need not mind the edges.
pub struct Steps {
    size: Size,
    cells: Vec<u32>,
}

impl Steps {
    /// With nothing reached yet.
    pub fn over(size: Size, is_open: impl Fn(Pos) -> bool) -> Self {
        let width = usize::from(size.width) + 2;
        let mut cells = vec![CLOSED; width * (usize::from(size.height) + 2)];
        for (y, row) in (0..size.height.into()).zip(cells.chunks_mut(width).skip(1)) {
            for (x, cell) in (0..size.width.into()).zip(&mut row[1..]) {
                *cell = if is_open(Pos::new(x, y)) { OPEN } else { CLOSED };
            }
        }
        Self { size, cells }
    }

    /// Spreads from these tiles, each with its count, over the open ones that are not reached yet.
    pub fn flood(&mut self, from: impl IntoIterator<Item = (Pos, u32)>) {
        let mut queue = Vec::new();
        for (pos, steps) in from {
            if let Some(index) = self.index(pos).filter(|&index| self.cells[index] >= OPEN) {
                self.cells[index] = steps;
                queue.push(index);
            }
        }
        let width = self.size.width as isize + 2;
        let offsets =
            Direction::ALL.map(Direction::offset).map(|(x, y)| y as isize * width + x as isize);
        let mut done = 0;
        while let Some(&index) = queue.get(done) {
            done += 1;
            let steps = self.cells[index] + 1;
            for offset in offsets {
                let next = index.wrapping_add_signed(offset);
                if self.cells[next] == OPEN {
                    self.cells[next] = steps;
                    queue.push(next);
                }
            }
        }
    }

    #[inline]
    pub fn onto(&self, pos: Pos) -> Option<u32> {
        Some(self.cells[self.index(pos)?]).filter(|&steps| steps < OPEN)
    }

    /// To within reach of a tile.
    pub fn to(&self, pos: Pos) -> Option<u32> {
        pos.within_reach().filter_map(|tile| self.onto(tile)).min()
    }

    pub fn reached(&self) -> impl Iterator<Item = Pos> {
        self.size.positions().filter(|&pos| self.onto(pos).is_some())
    }

    #[inline]
    fn index(&self, pos: Pos) -> Option<usize> {
        let index =
            || (pos.y as usize + 1) * (usize::from(self.size.width) + 2) + pos.x as usize + 1;
        self.size.contains(pos).then(index)
    }
}
