//! Gives each tile of a run's level its ground: the region's, the vaults' own, and the stairs.

use super::canvas::blob;
use super::{Outline, RunLevel, Stair, shrine_mark, stairs_mark};
use crate::content::{
    CapabilitySpec, Condition, Destination, Effect, Gate, MarkId, Part, Patch, Region, Shrine,
    TerrainSpec, Touch,
};
use crate::grid::{Grid, Pos};
use crate::mapgen::layout::{Dice, Flaw};

/// How many steps before the stairs' vault the shrine stands.
const SHRINE_STEPS: std::ops::RangeInclusive<u32> = 2..=5;
/// The same before an arena, where it must be out of the boss's sight and hearing.
const SHRINE_STEPS_FROM_A_BOSS: std::ops::RangeInclusive<u32> = 6..=10;

pub struct Ground {
    pub specs: Grid<TerrainSpec>,
    pub marks: Vec<(MarkId, Pos)>,
    pub shrine: Pos,
    pub stairs: Vec<Pos>,
}

pub fn lay(
    level: RunLevel<'_>,
    region: &Region,
    outline: &Outline<'_>,
    dice: &mut Dice,
) -> Result<Ground, Flaw> {
    let canvas = &outline.canvas;
    let plain = |ground| TerrainSpec { ground, capabilities: Vec::new() };
    let mut specs = Grid::filled(canvas.size(), plain(region.grounds.wall));
    for pos in canvas.area().tiles() {
        specs[pos] = plain(region.grounds.of(canvas.part(pos)));
    }
    let shrine = place_for_shrine(level, outline, dice)?;
    let patches = region.patches.iter().chain(level.variations().flat_map(|it| &it.patches));
    for patch in patches {
        lay_patch(&mut specs, *patch, outline, shrine, dice);
    }
    let capabilities = vec![CapabilitySpec::Shrine(Shrine { reached_when: Condition::Always })];
    specs[shrine] = TerrainSpec { ground: region.grounds.shrine, capabilities };
    let mut marks = vec![(shrine_mark(), shrine)];
    marks.extend(Stair::BOTH.map(|stair| (stair.arrival(), outline.start)));
    for (pos, entry) in outline.stamps.iter().flat_map(|stamp| stamp.fittings()) {
        specs[pos] = entry.over(region.grounds.floor);
        marks.extend(entry.mark.map(|mark| (mark, pos)));
    }

    let mut stairs =
        Vec::from_iter(canvas.area().tiles().filter(|&pos| canvas.part(pos) == Part::Down));
    for (&pos, stair) in stairs.iter().zip(Stair::BOTH) {
        specs[pos] = match level.below(stair) {
            Some(below) => signed_stair(level, below, stair, region),
            None if stair == Stair::First => goal(level),
            None => plain(region.grounds.floor),
        };
    }
    stairs.truncate(if level.is_last() { 1 } else { 2 });
    for (&pos, stair) in stairs.iter().zip(Stair::BOTH) {
        marks.extend([(stair.mark(), pos), (stairs_mark(), pos)]);
    }
    marks.sort_by_key(|&(_, pos)| pos);
    Ok(Ground { specs, marks, shrine, stairs })
}

/// It stands on open floor, so that it closes no way.
fn place_for_shrine(
    level: RunLevel<'_>,
    outline: &Outline<'_>,
    dice: &mut Dice,
) -> Result<Pos, Flaw> {
    let canvas = &outline.canvas;
    let from_end = canvas.steps_from(outline.end);
    let steps = if level.has_boss() { SHRINE_STEPS_FROM_A_BOSS } else { SHRINE_STEPS };
    let mut places = canvas.tiles_of(Part::Floor);
    places.retain(|&pos| {
        from_end.steps_from(pos).is_some_and(|it| steps.contains(&it))
            && pos.neighbours().all(|it| canvas.is_safe(it) && canvas.may_change(it))
    });
    let help = "give the mode a larger size";
    dice.pick(&places).ok_or(Flaw { cause: "it has no room for a shrine", help })
}

fn lay_patch(
    specs: &mut Grid<TerrainSpec>,
    patch: Patch,
    outline: &Outline<'_>,
    shrine: Pos,
    dice: &mut Dice,
) {
    let canvas = &outline.canvas;
    let may_cover = |pos: Pos| {
        canvas.part(pos) == Part::Floor
            && canvas.may_change(pos)
            && pos.distance(outline.start) > 2
            && pos.distance(shrine) > 1
    };
    // A patch may be harmful, so it begins where there is room to go round it.
    let is_roomy = |pos: Pos| pos.neighbours().all(|it| canvas.is_safe(it));
    let seeds = Vec::from_iter(canvas.area().tiles().filter(|&it| may_cover(it) && is_roomy(it)));
    for _ in 0..patch.count {
        let Some(seed) = dice.pick(&seeds) else { return };
        for pos in blob(seed, patch.size.into(), dice, may_cover) {
            let ground = patch.ground.unwrap_or(specs[pos].ground);
            let capabilities = Vec::from_iter(patch.field.map(CapabilitySpec::Field));
            specs[pos] = TerrainSpec { ground, capabilities };
        }
    }
}

/// Holds once the level's boss, if it has one, is defeated.
fn is_open(level: RunLevel<'_>) -> Condition {
    let Some(boss) = level.boss() else { return Condition::Always };
    // A mode with few arenas has the same boss more than once.
    let so_far = (0..=level.index).map(|index| RunLevel { index, ..level });
    Condition::Defeated(boss, so_far.filter(|it| it.boss() == Some(boss)).count() as u32)
}

fn signed_stair(
    level: RunLevel<'_>,
    below: RunLevel<'_>,
    stair: Stair,
    region: &Region,
) -> TerrainSpec {
    let gate = Gate {
        to: vec![Destination { map: below.id(), at: Some(stair.arrival()) }],
        when: is_open(level),
        refusal: Some(level.mode.sealed.clone()),
    };
    let sign = below.sign.map(|sign| CapabilitySpec::Sign(sign.text(level.mode).as_str().into()));
    let capabilities = [CapabilitySpec::Gate(gate)].into_iter().chain(sign).collect();
    TerrainSpec { ground: region.grounds.down, capabilities }
}

fn goal(level: RunLevel<'_>) -> TerrainSpec {
    let won = Touch { when: is_open(level), once: false, effects: level.mode.victory.clone() };
    let sealed = Touch {
        when: Condition::Always,
        once: false,
        effects: vec![Effect::Tell(level.mode.sealed.clone())],
    };
    let capabilities = [won, sealed].map(CapabilitySpec::Touch).into();
    TerrainSpec { ground: level.mode.goal, capabilities }
}
