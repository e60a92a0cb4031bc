use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Pos;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    pub width: u16,
    pub height: u16,
}

impl Size {
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        (pos.x as u32) < u32::from(self.width) && (pos.y as u32) < u32::from(self.height)
    }

    #[inline]
    pub fn index(self, pos: Pos) -> Option<usize> {
        self.contains(pos).then(|| pos.y as usize * usize::from(self.width) + pos.x as usize)
    }

    pub fn centre(self) -> Pos {
        Pos::new(i32::from(self.width) / 2, i32::from(self.height) / 2)
    }

    /// Every tile, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let width = i32::from(self.width);
        let height = i32::from(self.height);
        (0..height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    /// The accepted tile fewest steps from `from`, walls or not. `rank` breaks ties.
    pub fn nearest<Rank: Ord>(
        self,
        from: Pos,
        accept: impl Fn(Pos) -> bool,
        rank: impl Fn(Pos) -> Rank,
    ) -> Option<Pos> {
        let width = i32::from(self.width);
        let height = i32::from(self.height);
        let from = Pos::new(from.x.min(width - 1).max(0), from.y.min(height - 1).max(0));
        (0..width.max(height)).find_map(|radius| {
            let ring = from.ring(radius).filter(|&pos| self.contains(pos) && accept(pos));
            ring.min_by_key(|&pos| (rank(pos), pos))
        })
    }
}

/// One value for each tile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.area()] }
    }
}

impl<T> Grid<T> {
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.cells.get(self.size.index(pos)?)
    }

    #[inline]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.cells.get_mut(self.size.index(pos)?)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("a position inside the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        self.get_mut(pos).expect("a position inside the grid")
    }
}

/// A set of tiles, one bit each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Runs", into = "Runs")]
pub struct BitGrid {
    size: Size,
    words: Vec<u64>,
}

impl BitGrid {
    /// Keeps a stored grid from asking for more memory than the largest map needs.
    const MAX_STORED_AREA: usize = 1 << 22;

    pub fn new(size: Size) -> Self {
        Self { size, words: vec![0; size.area().div_ceil(64)] }
    }

    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.size.index(pos).is_some_and(|index| self.bit(index))
    }

    /// Whether the tile is inside the grid and was not in the set before.
    #[inline]
    pub fn insert(&mut self, pos: Pos) -> bool {
        let Some(index) = self.size.index(pos) else { return false };
        let was_new = !self.bit(index);
        self.words[index / 64] |= 1 << (index % 64);
        was_new
    }

    /// The same tiles, as far as they fit.
    pub fn resized(self, size: Size) -> Self {
        if size == self.size {
            return self;
        }
        let mut grid = Self::new(size);
        for pos in size.positions().filter(|&pos| self.contains(pos)) {
            grid.insert(pos);
        }
        grid
    }

    #[inline]
    fn bit(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }
}

/// Lengths of alternating runs of absent and present tiles, in reading order.
#[derive(Serialize, Deserialize)]
struct Runs {
    size: Size,
    runs: Vec<u32>,
}

impl From<BitGrid> for Runs {
    fn from(grid: BitGrid) -> Self {
        let mut runs = Vec::new();
        let mut length = 0;
        for index in 0..grid.size.area() {
            if grid.bit(index) != (runs.len() % 2 == 1) {
                runs.push(std::mem::take(&mut length));
            }
            length += 1;
        }
        runs.push(length);
        Self { size: grid.size, runs }
    }
}

impl TryFrom<Runs> for BitGrid {
    type Error = &'static str;

    fn try_from(Runs { size, runs }: Runs) -> Result<Self, Self::Error> {
        let total: u64 = runs.iter().copied().map(u64::from).sum();
        if size.area() > Self::MAX_STORED_AREA || total != size.area() as u64 {
            return Err("these runs of tiles do not add up to the map's size");
        }
        let mut grid = Self::new(size);
        let mut start = 0;
        for (nth, length) in runs.into_iter().enumerate() {
            let end = start + length as usize;
            if nth % 2 == 1 {
                for index in start..end {
                    grid.words[index / 64] |= 1 << (index % 64);
                }
            }
            start = end;
        }
        Ok(grid)
    }
}
