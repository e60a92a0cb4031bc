use crate::grid::{Pos, Size};

/// A block of tiles, with all four edges in it.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn new(corner: Pos, width: i32, height: i32) -> Self {
        Self::between(corner, Pos::new(corner.x + width - 1, corner.y + height - 1))
    }

    pub fn of(size: Size) -> Self {
        Self::new(Pos::new(0, 0), size.width.into(), size.height.into())
    }

    pub fn between(a: Pos, b: Pos) -> Self {
        Self { left: a.x.min(b.x), top: a.y.min(b.y), right: a.x.max(b.x), bottom: a.y.max(b.y) }
    }

    pub fn around(centre: Pos, across: i32, down: i32) -> Self {
        Self::between(centre, centre).grown(across, down)
    }

    /// Shrunk past nothing, it has no tiles.
    pub fn grown(self, across: i32, down: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - across, top: top - down, right: right + across, bottom: bottom + down }
    }

    pub fn inside(self) -> Self {
        self.grown(-1, -1)
    }

    pub fn width(self) -> i32 {
        self.right - self.left + 1
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top + 1
    }

    pub fn centre(self) -> Pos {
        Pos::new((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.left..=self.right).contains(&pos.x) && (self.top..=self.bottom).contains(&pos.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left <= other.right
            && other.left <= self.right
            && self.top <= other.bottom
            && other.top <= self.bottom
    }

    /// In reading order.
    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        let Self { left, top, right, bottom } = self;
        (top..bottom + 1).flat_map(move |y| (left..right + 1).map(move |x| Pos::new(x, y)))
    }

    /// Its tiles, less those fewer than `cut` straight steps from a corner.
    pub fn rounded(self, cut: i32) -> impl Iterator<Item = Pos> {
        self.tiles().filter(move |pos| {
            let across = (pos.x - self.left).min(self.right - pos.x);
            across + (pos.y - self.top).min(self.bottom - pos.y) >= cut
        })
    }

    /// Every place within it for a block of this size.
    pub fn places(self, width: i32, height: i32) -> impl Iterator<Item = Self> {
        let corners =
            Self { right: self.right - width + 1, bottom: self.bottom - height + 1, ..self };
        corners.tiles().map(move |corner| Self::new(corner, width, height))
    }
}
