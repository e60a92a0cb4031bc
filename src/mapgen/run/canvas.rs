//! A level of a run in the making: what each tile is for.

use crate::content::Part;
use crate::grid::{BitGrid, Direction, DistanceField, Grid, Pos, Size};
use crate::mapgen::layout::{Dice, Rect};

pub struct Canvas {
    parts: Grid<Part>,
    /// Tiles of vaults, which nothing may change.
    fixed: BitGrid,
}

impl Canvas {
    /// Its edge is wall, and stays so.
    pub fn filled(size: Size, part: Part) -> Self {
        let mut canvas = Self { parts: Grid::filled(size, Part::Wall), fixed: BitGrid::new(size) };
        canvas.paint(canvas.area().tiles(), part);
        canvas
    }

    pub fn size(&self) -> Size {
        self.parts.size()
    }

    /// All but the edge.
    pub fn area(&self) -> Rect {
        Rect::of(self.size()).inside()
    }

    pub fn part(&self, pos: Pos) -> Part {
        self.parts.get(pos).copied().unwrap_or(Part::Wall)
    }

    pub fn is_safe(&self, pos: Pos) -> bool {
        self.part(pos).is_safe()
    }

    pub fn may_change(&self, pos: Pos) -> bool {
        self.area().contains(pos) && !self.fixed.contains(pos)
    }

    /// Does nothing where nothing may change.
    pub fn set(&mut self, pos: Pos, part: Part) {
        if self.may_change(pos) {
            self.parts[pos] = part;
        }
    }

    /// Sets a tile so that nothing can change it later.
    pub fn fix(&mut self, pos: Pos, part: Part) {
        self.parts[pos] = part;
        self.fixed.insert(pos);
    }

    pub fn paint(&mut self, tiles: impl IntoIterator<Item = Pos>, part: Part) {
        for pos in tiles {
            self.set(pos, part);
        }
    }

    /// Changes those of the tiles that are `old`.
    pub fn replace(&mut self, tiles: impl IntoIterator<Item = Pos>, old: Part, new: Part) {
        for pos in tiles {
            if self.part(pos) == old {
                self.set(pos, new);
            }
        }
    }

    /// The tiles of a part that may change, in reading order.
    pub fn tiles_of(&self, part: Part) -> Vec<Pos> {
        self.area().tiles().filter(|&pos| self.part(pos) == part && self.may_change(pos)).collect()
    }

    /// How many of the eight tiles around `pos` are of this part.
    pub fn around(&self, pos: Pos, part: Part) -> usize {
        pos.neighbours().filter(|&it| self.part(it) == part).count()
    }

    /// The steps from `start` to each tile that can be walked to without harm.
    pub fn steps_from(&self, start: Pos) -> DistanceField {
        let mut field = DistanceField::new(self.size());
        field.flood([start], |pos| self.is_safe(pos));
        field
    }

    /// Grows `count` clumps of a part on the floor.
    pub fn clumps(&mut self, part: Part, count: i32, size: i32, dice: &mut Dice) {
        for _ in 0..count {
            let Some(seed) = dice.pick(&self.tiles_of(Part::Floor)) else { return };
            let size = dice.within(size / 2..=size * 3 / 2).max(1) as usize;
            self.paint(blob(seed, size, dice, |pos| self.part(pos) == Part::Floor), part);
        }
    }

    /// Stands single things on open floor, where they close no way.
    pub fn dot(&mut self, part: Part, count: i32, dice: &mut Dice) {
        for _ in 0..count {
            let mut open = self.tiles_of(Part::Floor);
            open.retain(|pos| pos.neighbours().all(|it| self.is_safe(it)));
            self.paint(dice.pick(&open), part);
        }
    }

    /// Turns some of the floor beside `other` into `part`.
    pub fn fringe(&mut self, other: Part, part: Part, percent: i32, dice: &mut Dice) {
        let mut edge = self.tiles_of(Part::Floor);
        edge.retain(|&pos| self.around(pos, other) > 0 && dice.chance(percent));
        self.paint(edge, part);
    }
}

/// Up to `size` joined tiles around `seed`. It grows wider than it is tall, as a terminal's cells
/// are narrow.
pub fn blob(seed: Pos, size: usize, dice: &mut Dice, may_cover: impl Fn(Pos) -> bool) -> Vec<Pos> {
    use Direction::{East, North, South, West};
    let mut tiles = vec![seed];
    for _ in 0..size * 12 {
        let way = dice.pick(&[North, South, East, East, West, West]);
        let Some((from, way)) = dice.pick(&tiles).zip(way) else { break };
        let next = from.step(way);
        if tiles.len() < size && may_cover(next) && !tiles.contains(&next) {
            tiles.push(next);
        }
    }
    tiles
}

/// A band that winds down from the top of `area` to its bottom, up to `widest` tiles across.
pub fn river(area: Rect, widest: i32, dice: &mut Dice) -> Vec<Pos> {
    let mut x = dice.within(area.left + area.width() / 4..=area.right - area.width() / 4);
    let mut drift = dice.within(-1..=1);
    let mut width = widest;
    let mut tiles = Vec::new();
    for y in area.top..=area.bottom {
        if dice.chance(35) {
            drift = dice.within(-1..=1);
        }
        x += drift;
        width = (width + dice.within(-1..=1)).clamp(2, widest.max(2));
        tiles.extend((0..width).map(|across| Pos::new(x - width / 2 + across, y)));
    }
    tiles
}

/// The outermost tiles of a block.
pub fn outline(rect: Rect) -> impl Iterator<Item = Pos> {
    rect.tiles().filter(move |&pos| !rect.inside().contains(pos))
}

/// Cuts a block into smaller ones, whose edges they share. None is under the least size.
pub fn split(rect: Rect, least_width: i32, least_height: i32, dice: &mut Dice) -> Vec<Rect> {
    let across = rect.width() >= 2 * least_width;
    let down = rect.height() >= 2 * least_height;
    let is_wide = rect.width() * least_height >= rect.height() * least_width;
    let halves = if across && (is_wide || !down) {
        let x = dice.within(rect.left + least_width - 1..=rect.right - least_width + 1);
        [Rect { right: x, ..rect }, Rect { left: x, ..rect }]
    } else if down {
        let y = dice.within(rect.top + least_height - 1..=rect.bottom - least_height + 1);
        [Rect { bottom: y, ..rect }, Rect { top: y, ..rect }]
    } else {
        return vec![rect];
    };
    halves.into_iter().flat_map(|half| split(half, least_width, least_height, dice)).collect()
}

/// One tile of each side of a block, away from its corners.
pub fn side_tiles(rect: Rect, dice: &mut Dice) -> [Pos; 4] {
    let inner = rect.inside();
    [
        Pos::new(dice.within(inner.left..=inner.right), rect.top),
        Pos::new(rect.right, dice.within(inner.top..=inner.bottom)),
        Pos::new(dice.within(inner.left..=inner.right), rect.bottom),
        Pos::new(rect.left, dice.within(inner.top..=inner.bottom)),
    ]
}
