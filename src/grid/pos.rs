use std::fmt;

use serde::{Deserialize, Serialize};

/// A tile. Positions order as text is read: by row, then by column.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(from = "(i16, i16)", into = "(i16, i16)")]
#[allow(missing_docs)]
pub struct Pos {
    pub y: i32,
    pub x: i32,
}

/// In the order of `Direction::ALL`.
const OFFSETS: [(i32, i32); 8] =
    [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

impl Pos {
    /// The column from the left, and the row from the top. Both count from 0.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub(crate) fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x + dx, self.y + dy)
    }

    #[inline]
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Pos> {
        OFFSETS.iter().map(move |&(dx, dy)| Self::new(self.x + dx, self.y + dy))
    }

    /// This tile, then its neighbours.
    pub(crate) fn within_reach(self) -> impl Iterator<Item = Pos> {
        std::iter::once(self).chain(self.neighbours())
    }

    /// Steps across open ground.
    #[inline]
    pub(crate) fn distance(self, other: Pos) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The square of the straight-line distance, for breaking ties between equal steps.
    pub(crate) fn crow_distance(self, other: Pos) -> u64 {
        u64::from(self.x.abs_diff(other.x)).pow(2) + u64::from(self.y.abs_diff(other.y)).pow(2)
    }

    pub(crate) fn is_beside(self, other: Pos) -> bool {
        self.distance(other) == 1
    }

    /// The compass point that is closest to the way to `other`.
    pub(crate) fn direction_to(self, other: Pos) -> Option<Direction> {
        let dx = other.x - self.x;
        let dy = other.y - self.y;
        let along =
            |main: i32, side: i32| if main.abs() * 2 < side.abs() { 0 } else { main.signum() };
        let offset = (along(dx, dy), along(dy, dx));
        Direction::ALL.into_iter().find(|direction| direction.offset() == offset)
    }

    /// The tiles at exactly `radius` steps.
    pub(crate) fn ring(self, radius: i32) -> impl Iterator<Item = Pos> {
        (-radius..=radius).flat_map(move |dy| {
            let stride = if dy.abs() == radius { 1 } else { 2 * radius as usize };
            (-radius..=radius).step_by(stride).map(move |dx| Self::new(self.x + dx, self.y + dy))
        })
    }
}

// Stored as small numbers, so that no file can hold a position whose arithmetic overflows.
impl From<(i16, i16)> for Pos {
    fn from((x, y): (i16, i16)) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<Pos> for (i16, i16) {
    fn from(pos: Pos) -> Self {
        (pos.x as i16, pos.y as i16)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// One of the eight ways to step. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Direction {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

impl Direction {
    /// Straight ones first, so that ties between paths go to the one that does not zigzag.
    pub(crate) const ALL: [Self; 8] = [
        Self::North,
        Self::East,
        Self::South,
        Self::West,
        Self::NorthEast,
        Self::SouthEast,
        Self::SouthWest,
        Self::NorthWest,
    ];
    pub(crate) const STRAIGHT: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[inline]
    pub(crate) const fn offset(self) -> (i32, i32) {
        OFFSETS[self as usize]
    }

    pub(crate) const fn abbreviation(self) -> &'static str {
        ["n", "e", "s", "w", "ne", "se", "sw", "nw"][self as usize]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"]
            [self as usize]
    }

    /// Reads `ne`, `northeast` or `north-east`, in lower case.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        let word = word.replace(['-', '_'], "");
        Self::ALL.into_iter().find(|way| way.abbreviation() == word || way.name() == word)
    }
}
