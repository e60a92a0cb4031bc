//! A level in the making: what each tile is for, before it is given a ground.

use super::vaults::Site;
use super::{Dice, Rect};
use crate::content::{Part, VaultId};
use crate::grid::{BitGrid, Grid, Pos, Size};

pub struct Sketch {
    parts: Grid<Part>,
    /// For each row, a bit for each tile that is no longer plain rock.
    used: Vec<u128>,
    /// Tiles of vaults, which nothing may change.
    fixed: BitGrid,
    /// The walls of rooms, which a tunnel crosses by a doorway and does not run along.
    pub lining: BitGrid,
    /// The tile outside each door of a vault.
    pub porches: Vec<Pos>,
    /// Where vaults have drawn creatures of their own.
    pub creatures: Vec<Pos>,
    pub vaults: Vec<(VaultId, Site)>,
    /// How the finished sketch is flipped.
    mirror: Site,
}

impl Sketch {
    pub fn of_rock(size: Size) -> Self {
        Self {
            parts: Grid::filled(size, Part::Wall),
            used: vec![0; size.height.into()],
            fixed: BitGrid::new(size),
            lining: BitGrid::new(size),
            porches: Vec::new(),
            creatures: Vec::new(),
            mirror: Site::unturned(Rect::of(size)),
            vaults: Vec::new(),
        }
    }

    pub fn size(&self) -> Size {
        self.parts.size()
    }

    pub fn part(&self, pos: Pos) -> Part {
        self.parts.get(pos).copied().unwrap_or(Part::Wall)
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Part)> {
        self.parts.iter().map(|(pos, &part)| (pos, part))
    }

    /// Whether a tile is in no vault, and not on the level's edge.
    pub fn may_change(&self, pos: Pos) -> bool {
        let Size { width, height } = self.size();
        let is_inside =
            pos.x > 0 && pos.y > 0 && pos.x + 1 < width.into() && pos.y + 1 < height.into();
        is_inside && !self.fixed.contains(pos)
    }

    /// Does nothing where nothing may change.
    pub fn set(&mut self, pos: Pos, part: Part) {
        if self.may_change(pos) {
            self.parts[pos] = part;
            self.used[pos.y as usize] |= 1 << pos.x;
        }
    }

    pub fn paint(&mut self, tiles: impl IntoIterator<Item = Pos>, part: Part) {
        for pos in tiles {
            self.set(pos, part);
        }
    }

    /// Sets a tile so that nothing can change it later.
    pub fn fix(&mut self, pos: Pos, part: Part) {
        self.parts[pos] = part;
        self.used[pos.y as usize] |= 1 << pos.x;
        self.fixed.insert(pos);
    }

    /// `rect` must lie within the level.
    pub fn is_rock(&self, rect: Rect) -> bool {
        let mask = ((1 << rect.width()) - 1) << rect.left;
        self.used[rect.top as usize..=rect.bottom as usize].iter().all(|row| row & mask == 0)
    }

    /// A block of this size somewhere in `area`, if the one tried is all rock.
    pub fn try_plot(&self, area: Rect, width: i32, height: i32, dice: &mut Dice) -> Option<Rect> {
        let x = dice.within(area.left..=area.right - width + 1);
        let y = dice.within(area.top..=area.bottom - height + 1);
        Some(Rect::new(Pos::new(x, y), width, height)).filter(|&plot| self.is_rock(plot))
    }

    /// Hollows out a room. `walls` is its outer edge.
    pub fn room(&mut self, walls: Rect, cut: i32) {
        for pos in walls.tiles() {
            self.lining.insert(pos);
        }
        self.paint(walls.inside().rounded(cut), Part::Floor);
    }

    pub(super) fn mirror(&mut self, dice: &mut Dice) {
        self.mirror.flips_x = dice.chance(50);
        self.mirror.flips_y = dice.chance(50);
    }

    /// Each tile of the finished level in reading order, with its part and any fitting on it.
    pub fn finished_tiles<'a, T>(
        &self,
        fittings_of: impl Fn(VaultId) -> &'a [(Pos, T)],
    ) -> impl Iterator<Item = (Pos, Part, Option<&'a T>)>
    where
        T: 'a,
    {
        let mut fittings = Grid::filled(self.size(), None);
        for &(id, site) in &self.vaults {
            for (pos, fitting) in fittings_of(id) {
                fittings[site.locate(*pos)] = Some(fitting);
            }
        }
        self.size().positions().map(move |at| {
            let from = self.mirror.locate(at);
            (at, self.part(from), fittings[from])
        })
    }

    /// Turns some of the floor near `centre` into `part`.
    pub fn spill(&mut self, centre: Pos, part: Part, dice: &mut Dice) {
        for pos in Rect::around(centre, 2, 1).tiles() {
            if dice.chance(90 - 22 * pos.distance(centre) as i32) && self.part(pos) == Part::Floor {
                self.set(pos, part);
            }
        }
    }
}
