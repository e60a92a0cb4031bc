//! Chooses vaults, turns them, and sets them into the rock.

use super::{Blueprint, Dice, Flaw, Rect, Sketch};
use crate::content::{Part, Role, VaultId, VaultUse};
use crate::grid::{Direction, Grid, Pos};

/// What a hall must leave for the rest of its level.
const MIN_WIDTH: i32 = 32;
/// Sites that are compared for each vault.
const SAMPLES: usize = 10;

/// What the layout needs to know of a vault.
pub struct VaultShape<'a> {
    pub id: VaultId,
    pub usage: &'a VaultUse,
    pub parts: &'a Grid<Part>,
    pub doors: &'a [Pos],
    pub creatures: Vec<Pos>,
}

impl Blueprint<'_> {
    /// Puts the hall at the east end, as it was drawn. Returns the area that is left.
    pub(super) fn place_hall(&self, sketch: &mut Sketch) -> Result<Rect, Flaw> {
        let whole = Rect::of(sketch.size());
        let Some(id) = self.hall else { return Ok(whole) };
        let help = "leave 32 columns beside the hall, and give it a door on its left";
        let flaw = Flaw { cause: "its hall does not fit", help };
        let hall = self.vaults.iter().find(|vault| vault.id == id).ok_or(flaw)?;
        let Rect { right, bottom, .. } = Rect::of(hall.parts.size());
        let corner = Pos::new(whole.right - right, (whole.bottom - bottom) / 2);
        let site = Site::unturned(Rect::new(corner, right + 1, bottom + 1));
        if corner.x < MIN_WIDTH || bottom > whole.bottom || site.porches(hall, sketch).count() == 0
        {
            return Err(flaw);
        }
        site.stamp(hall, sketch);
        Ok(Rect { right: corner.x - 1, ..whole })
    }

    /// The place of rest, and then as many extras as are wanted and fit. None is used twice.
    pub(super) fn place_vaults(
        &self,
        sketch: &mut Sketch,
        area: Rect,
        dice: &mut Dice,
    ) -> Result<(), Flaw> {
        if self.has_rest {
            let help = "draw a small vault with role: Rest for its section";
            let flaw = Flaw { cause: "no vault to rest in fits", help };
            let rest = dice.weighted(&self.candidates(Role::Rest));
            rest.filter(|rest| place(rest, sketch, area, dice)).ok_or(flaw)?;
        }
        let mut extras = self.candidates(Role::Extra);
        let enough = sketch.vaults.len() + usize::from(self.counts.vaults);
        while sketch.vaults.len() < enough
            && let Some(extra) = dice.weighted(&extras)
        {
            extras.retain(|(other, _)| other.id != extra.id);
            place(extra, sketch, area, dice);
        }
        Ok(())
    }

    /// The vaults with this role that the level may have, with their weights.
    fn candidates(&self, role: Role) -> Vec<(&VaultShape<'_>, u16)> {
        let suited = self.vaults.iter().filter(|VaultShape { usage, .. }| {
            usage.role == role
                && (usage.sections.is_empty() || usage.sections.contains(&self.section))
        });
        suited.map(|vault| (vault, vault.usage.weight.unwrap_or(10))).collect()
    }
}

/// Returns whether there was room.
fn place(vault: &VaultShape<'_>, sketch: &mut Sketch, area: Rect, dice: &mut Dice) -> bool {
    let drawn = Rect::of(vault.parts.size());
    let swaps_first = dice.chance(35);
    for swaps in [swaps_first, !swaps_first] {
        let width = if swaps { drawn.height() } else { drawn.width() };
        let height = if swaps { drawn.width() } else { drawn.height() };
        let plots: Vec<Rect> =
            area.places(width, height).filter(|&it| sketch.is_rock(it)).collect();
        let sites = (0..SAMPLES).filter_map(|_| {
            let flips_x = dice.chance(50);
            let flips_y = dice.chance(50);
            Some(Site { plot: dice.pick(&plots)?, swaps, flips_x, flips_y })
        });
        // The best site is one whose doors all open, and straight onto the floor.
        let score = |site: &Site| -> u32 {
            site.porches(vault, sketch).map(|it| 2 + u32::from(sketch.part(it).is_open())).sum()
        };
        let is_clear = |site: &Site| !sketch.porches.iter().any(|&it| site.plot.contains(it));
        if let Some(site) = sites.filter(is_clear).max_by_key(score).filter(|it| score(it) > 0) {
            site.stamp(vault, sketch);
            return true;
        }
    }
    false
}

/// Where a drawing goes, and which of the eight ways it is rotated and mirrored.
#[derive(Clone, Copy)]
pub struct Site {
    plot: Rect,
    /// Whether x and y change places.
    swaps: bool,
    pub flips_x: bool,
    pub flips_y: bool,
}

impl Site {
    pub fn unturned(plot: Rect) -> Self {
        Self { plot, swaps: false, flips_x: false, flips_y: false }
    }

    /// Where a tile of the drawing falls.
    pub fn locate(self, pos: Pos) -> Pos {
        let Pos { x, y } = if self.swaps { Pos::new(pos.y, pos.x) } else { pos };
        Pos::new(
            if self.flips_x { self.plot.right - x } else { self.plot.left + x },
            if self.flips_y { self.plot.bottom - y } else { self.plot.top + y },
        )
    }

    /// The tile outside a door, unless it cannot be dug.
    fn porch(self, door: Pos, sketch: &Sketch) -> Option<Pos> {
        let door = self.locate(door);
        let mut beside = Direction::STRAIGHT.into_iter().map(|way| door.step(way));
        beside.find(|&pos| !self.plot.contains(pos)).filter(|&pos| sketch.may_change(pos))
    }

    fn porches(self, vault: &VaultShape<'_>, sketch: &Sketch) -> impl Iterator<Item = Pos> {
        vault.doors.iter().filter_map(move |&door| self.porch(door, sketch))
    }

    fn stamp(self, vault: &VaultShape<'_>, sketch: &mut Sketch) {
        for (pos, &part) in vault.parts.iter() {
            sketch.fix(self.locate(pos), part);
        }
        for &door in vault.doors {
            match self.porch(door, sketch) {
                Some(porch) => sketch.porches.push(porch),
                None => sketch.fix(self.locate(door), Part::Wall),
            }
        }
        sketch.creatures.extend(vault.creatures.iter().map(|&pos| self.locate(pos)));
        sketch.vaults.push((vault.id, self));
    }
}
