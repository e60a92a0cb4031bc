//! Rooms that a search could not get into, or out of.

use crate::content::{CreatureId, Definitions, LoadError, MapId, Side, Terrain, Thing, TileFlags};
use crate::engine::world::Place;
use crate::grid::{DistanceField, FieldOfView, Pos};
use crate::tools::check::finding::Finding;
use crate::tools::check::search::{Progress, is_exit};
use crate::tools::check::survey::Survey;

/// One finding for each room that has something in it, and no way in.
pub fn sealed(
    definitions: &Definitions,
    map: MapId,
    survey: &Survey<'_>,
    progress: &Progress,
) -> Vec<Finding> {
    let is_met = |pos| progress.near.contains(pos) || progress.lured.contains(pos);
    // An enemy across a gap can shoot and be shot, so it may be there on purpose.
    let is_target = |kind: CreatureId, at: Pos| {
        let is_opaque = |pos| survey.has(pos, TileFlags::OPAQUE);
        let sight = FieldOfView::of(at, definitions.rules.sight, is_opaque);
        definitions.creatures[kind].side.opposes(Side::Party)
            && sight.positions().any(|pos| progress.stood.contains(pos))
    };
    let things = survey.plan.everything_drawn().filter_map(|it| match it.thing {
        Thing::Item(item, _) if !progress.stood.contains(it.at) => {
            Some((it.at, &definitions.items[item].name))
        }
        // One that is set in the void is scenery.
        Thing::Creature(_) if survey.has(it.at, TileFlags::DEADLY) => None,
        Thing::Creature(kind) if !is_met(it.at) && !is_target(kind, it.at) => {
            Some((it.at, &definitions.creatures[kind].name))
        }
        _ => None,
    });
    let is_feature = |it: &Terrain| {
        is_exit(it) || it.tile_flags.intersects(TileFlags::TOUCHABLE | TileFlags::LANDMARK)
    };
    // Among many tiles of the same terrain, it is enough to reach one.
    let mut is_used = vec![false; survey.plan.terrains.len()];
    let kind = |pos: Pos| usize::from(survey.plan.tiles[pos].0);
    for pos in survey.tiles_with(is_feature).filter(|&pos| is_met(pos)) {
        is_used[kind(pos)] = true;
    }
    let features = survey.tiles_with(is_feature).filter(|&pos| !is_used[kind(pos)]);
    let features = features
        .map(|pos| (pos, &definitions.grounds[survey.plan.terrains[kind(pos)].ground].name));

    let mut reported = DistanceField::new(survey.plan.tiles.size());
    let mut findings = Vec::new();
    for (pos, name) in features.chain(things) {
        if findings.len() < LoadError::MAX_FAULTS && !reported.contains(pos) {
            reported.flood([pos], |it| !survey.has(it, TileFlags::UNSAFE) && !is_met(it));
            let message = format!("the player cannot reach the {name} here: it is sealed off");
            findings.push(Finding::error(
                Place { map, pos },
                message,
                "open a way to it over safe ground",
            ));
        }
    }
    findings
}

/// Arrivals that only a death leads away from.
pub fn traps(map: MapId, survey: &Survey<'_>, progress: &Progress) -> Vec<Finding> {
    if progress.arrivals.iter().all(|pos| progress.exits.contains(pos)) {
        return Vec::new();
    }
    let mut free = DistanceField::new(survey.plan.tiles.size());
    let mut ways_out = progress.exits.clone();
    while !ways_out.is_empty() {
        free.flood(ways_out.iter().copied(), |pos| progress.stood.contains(pos));

        // A leap can be made both ways.
        let crossings = progress.leaps.iter().filter(|it| it.iter().any(|&end| free.contains(end)));
        ways_out = crossings.flatten().copied().filter(|&end| !free.contains(end)).collect();
    }
    let trapped = progress.arrivals.iter().filter(|&&pos| !free.contains(pos));
    let finding = |&pos: &Pos| {
        let message = "a player who arrives here cannot leave, except by dying";
        let finding = Finding::error(
            Place { map, pos },
            message,
            "put a gate, a shrine or the goal within reach",
        );
        // A last map may be meant to have no way out.
        if progress.exits.is_empty() { finding.into_warning() } else { finding }
    };
    trapped.map(finding).collect()
}
