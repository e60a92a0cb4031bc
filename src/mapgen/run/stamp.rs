//! Sets vaults down on a level.

use super::canvas::Canvas;
use crate::content::{LegendEntry, Part, Vault};
use crate::grid::{Direction, Pos};
use crate::mapgen::layout::{Dice, Rect};

/// A vault, and where and which way round it lies.
#[derive(Clone, Copy)]
pub struct Stamp<'a> {
    pub vault: &'a Vault,
    pub rect: Rect,
    flips_x: bool,
    flips_y: bool,
}

impl<'a> Stamp<'a> {
    /// Somewhere in `area`, clear of the others. With `flips_x`, it faces that way and no other.
    pub fn find(
        vault: &'a Vault,
        area: Rect,
        flips_x: Option<bool>,
        others: &[Self],
        dice: &mut Dice,
    ) -> Option<Self> {
        let size = vault.parts.size();
        // Two tiles between vaults leave room for a way, whatever stands at their edges.
        let is_clear = |rect: &Rect| others.iter().all(|it| !it.rect.grown(2, 1).overlaps(*rect));
        let places = area.places(size.width.into(), size.height.into());
        let rect = dice.pick(&Vec::from_iter(places.filter(is_clear)))?;
        let flips_x = flips_x.unwrap_or_else(|| dice.chance(50));
        Some(Self { vault, rect, flips_x, flips_y: dice.chance(50) })
    }

    /// Where a tile of the vault's drawing lies on the level.
    pub fn locate(self, pos: Pos) -> Pos {
        let x = if self.flips_x { self.rect.right - pos.x } else { self.rect.left + pos.x };
        let y = if self.flips_y { self.rect.bottom - pos.y } else { self.rect.top + pos.y };
        Pos::new(x, y)
    }

    pub fn parts(self) -> impl Iterator<Item = (Pos, Part)> {
        self.vault.parts.iter().map(move |(pos, &part)| (self.locate(pos), part))
    }

    pub fn fittings(self) -> impl Iterator<Item = (Pos, &'a LegendEntry)> {
        self.vault.fittings.iter().map(move |(pos, entry)| (self.locate(*pos), entry))
    }

    /// The tile outside each of its ways in.
    pub fn porches(self) -> impl Iterator<Item = Pos> {
        let doors = self.vault.doors.iter().map(move |&door| self.locate(door));
        let beside = doors.flat_map(|door| Direction::STRAIGHT.map(|way| door.step(way)));
        beside.filter(move |&pos| !self.rect.contains(pos))
    }

    pub fn press(self, canvas: &mut Canvas) {
        for (pos, part) in self.parts() {
            canvas.fix(pos, part);
        }
        for porch in self.porches() {
            if !canvas.is_safe(porch) || canvas.part(porch) == Part::Doorway {
                canvas.set(porch, Part::Floor);
            }
        }
    }
}
