//! Chooses vaults, turns them, and sets them into the rock.

use super::{Dice, Flaw, Rect, Sketch};
use crate::content::{Definitions, LoadError, Part, Recipe, Role, Vault, VaultId};
use crate::grid::{Direction, Pos};

/// What a hall must leave for the rest of its level.
const MIN_WIDTH: i32 = 32;
/// Sites that are compared for each vault.
const SAMPLES: usize = 10;

type Named<'a> = (VaultId, &'a Vault);

/// The vaults that one level may have, with their weights.
pub struct Shelf<'a> {
    hall: Option<Named<'a>>,
    /// `None` if the level wants none.
    rests: Option<Vec<(Named<'a>, u16)>>,
    extras: Vec<(Named<'a>, u16)>,
    wanted: usize,
}

impl<'a> Shelf<'a> {
    pub fn of(content: &'a Definitions, recipe: Recipe<'_>) -> Result<Self, LoadError> {
        let named = |id| content.vault(id).map(|vault| (id, vault));
        let with_role = |role| {
            // One that does not load is reported when the content is read.
            let all = content.vault_ids().filter_map(|id| named(id).ok());
            let suited = all.filter(|(_, Vault { usage, .. })| {
                usage.role == role
                    && (usage.sections.is_empty() || usage.sections.contains(&recipe.section_id))
            });
            suited.map(|it| (it, it.1.usage.weight.unwrap_or(10))).collect()
        };
        Ok(Self {
            hall: recipe.level.hall.map(named).transpose()?,
            rests: recipe.level.rest.then(|| with_role(Role::Rest)),
            extras: with_role(Role::Extra),
            wanted: recipe.level.counts.vaults.into(),
        })
    }

    /// Puts the hall at the east end, as it was drawn. Returns the area that is left.
    pub fn place_hall(&self, sketch: &mut Sketch<'a>) -> Result<Rect, Flaw> {
        let whole = Rect::of(sketch.size());
        let Some(hall) = self.hall else { return Ok(whole) };
        let Rect { right, bottom, .. } = Rect::of(hall.1.parts.size());
        let corner = Pos::new(whole.right - right, (whole.bottom - bottom) / 2);
        let site =
            Site { plot: Rect::new(corner, right + 1, bottom + 1), turn: Orientation::default() };
        if corner.x < MIN_WIDTH
            || bottom > whole.bottom
            || site.porches(hall.1, sketch).count() == 0
        {
            let mend = "leave 32 columns beside the hall, and give it a door on its left";
            return Err(Flaw { cause: "its hall does not fit", mend });
        }
        site.stamp(hall, sketch);
        Ok(Rect { right: corner.x - 1, ..whole })
    }

    /// The place of rest, and then as many extras as are wanted and fit. None is used twice.
    pub fn place_others(
        &self,
        sketch: &mut Sketch<'a>,
        area: Rect,
        dice: &mut Dice,
    ) -> Result<(), Flaw> {
        if let Some(rests) = &self.rests {
            let mend = "draw a small vault with role: Rest for its section";
            let flaw = Flaw { cause: "no vault to rest in fits", mend };
            dice.weighted(rests).filter(|&rest| place(rest, sketch, area, dice)).ok_or(flaw)?;
        }
        let mut extras = self.extras.clone();
        let enough = sketch.vaults.len() + self.wanted;
        while sketch.vaults.len() < enough
            && let Some(extra) = dice.weighted(&extras)
        {
            extras.retain(|((id, _), _)| *id != extra.0);
            place(extra, sketch, area, dice);
        }
        Ok(())
    }
}

/// Returns whether there was room.
fn place<'a>(named: Named<'a>, sketch: &mut Sketch<'a>, area: Rect, dice: &mut Dice) -> bool {
    let vault = named.1;
    let drawn = Rect::of(named.1.parts.size());
    let turns_first = dice.chance(35);
    for swaps in [turns_first, !turns_first] {
        let (width, height) =
            if swaps { (drawn.height(), drawn.width()) } else { (drawn.width(), drawn.height()) };
        let plots: Vec<Rect> =
            area.places(width, height).filter(|&it| sketch.is_rock(it)).collect();
        let sites = (0..SAMPLES).filter_map(|_| {
            let turn = Orientation { swaps, flips_x: dice.chance(50), flips_y: dice.chance(50) };
            Some(Site { plot: dice.pick(&plots)?, turn })
        });
        // Best is a site whose doors all open, and straight onto the floor.
        let worth = |site: &Site| -> u32 {
            site.porches(vault, sketch).map(|it| 2 + u32::from(sketch.part(it).is_open())).sum()
        };
        let is_clear = |site: &Site| !sketch.porches.iter().any(|&it| site.plot.contains(it));
        if let Some(site) = sites.filter(is_clear).max_by_key(worth).filter(|it| worth(it) > 0) {
            site.stamp(named, sketch);
            return true;
        }
    }
    false
}

/// One of the eight ways to rotate and mirror.
#[derive(Clone, Copy, Default)]
pub struct Orientation {
    pub swaps: bool,
    pub flips_x: bool,
    pub flips_y: bool,
}

impl Orientation {
    /// Where a tile of a drawing falls, when the turned drawing fills `plot`.
    pub fn onto(self, plot: Rect, pos: Pos) -> Pos {
        let (x, y) = if self.swaps { (pos.y, pos.x) } else { (pos.x, pos.y) };
        Pos::new(
            if self.flips_x { plot.right - x } else { plot.left + x },
            if self.flips_y { plot.bottom - y } else { plot.top + y },
        )
    }
}

#[derive(Clone, Copy)]
struct Site {
    plot: Rect,
    turn: Orientation,
}

impl Site {
    /// The tile outside a door, unless it cannot be dug.
    fn porch(self, door: Pos, sketch: &Sketch<'_>) -> Option<Pos> {
        let door = self.turn.onto(self.plot, door);
        let mut beside = Direction::STRAIGHT.into_iter().map(|way| door.step(way));
        beside.find(|&pos| !self.plot.contains(pos)).filter(|&pos| sketch.may_change(pos))
    }

    fn porches(self, vault: &Vault, sketch: &Sketch<'_>) -> impl Iterator<Item = Pos> {
        vault.doors.iter().filter_map(move |&door| self.porch(door, sketch))
    }

    fn stamp<'a>(self, (id, vault): Named<'a>, sketch: &mut Sketch<'a>) {
        let onto = |pos| self.turn.onto(self.plot, pos);
        vault.parts.iter().for_each(|(pos, &part)| sketch.fix(onto(pos), part));
        for &door in &vault.doors {
            match self.porch(door, sketch) {
                Some(porch) => sketch.porches.push(porch),
                None => sketch.fix(onto(door), Part::Wall),
            }
        }
        sketch.fittings.extend(vault.fittings.iter().map(|(pos, entry)| (onto(*pos), entry)));
        sketch.vaults.push(id);
    }
}
