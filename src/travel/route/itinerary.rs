//! The gates to take from one map to another.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::leaps::crossings;
use crate::chart::Chart;
use crate::content::MapId;
use crate::engine::action::Command;
use crate::engine::rules::View;
use crate::engine::rules::ground::travel;
use crate::engine::world::{Map, Place};
use crate::grid::{DistanceField, Pos};

/// What a trip through a gate counts as, in steps.
const CROSSING: u32 = 10;

/// One gate on a journey, and the command that goes through it.
#[derive(Clone, Copy)]
pub struct Leg {
    pub gate: Place,
    pub trip: Command,
}

/// Somewhere that can be reached, and how.
struct Arrival {
    map: MapId,
    /// `None` on a map that the player has not been to.
    pos: Option<Pos>,
    legs: Vec<Leg>,
}

/// The steps from one tile to each that known ground, or a leap, joins it to.
pub fn flood(chart: Chart<'_>, from: Pos) -> DistanceField {
    let is_open = |pos| chart.is_passable(pos);
    let mut field = DistanceField::from_source(chart.map.size(), from);
    loop {
        field.flood([], is_open);
        let leaps = crossings(chart, |pos| field.contains(pos), is_open);
        if leaps.is_empty() {
            return field;
        }
        for (from, to) in leaps {
            field.add_source(to, field.steps_from(from).unwrap_or(0) + 1);
        }
    }
}

/// The shortest chain of known gates to a map, and to within reach of `tile` on it.
pub fn plan(view: View<'_>, goal: MapId, tile: Option<Pos>) -> Option<Vec<Leg>> {
    let has_tile = |chart: Chart<'_>, field: &DistanceField| {
        chart.map.id == goal && tile.and_then(|tile| field.steps_to_reach(tile)).is_some()
    };
    find_legs(Chart::of, view, |map, _| map == goal && tile.is_none(), has_tile)
}

/// The shortest chain of known, open gates to a goal, with the first leg last. `is_goal` judges a
/// map by its id and the legs to it. `has_goal` judges the ground that can be walked to there.
pub fn find_legs<'a>(
    chart_of: impl Fn(View<'a>, &'a Map) -> Chart<'a>,
    view: View<'a>,
    is_goal: impl Fn(MapId, &[Leg]) -> bool,
    has_goal: impl Fn(Chart<'_>, &DistanceField) -> bool,
) -> Option<Vec<Leg>> {
    let world = view.world;
    let start = Arrival { map: world.map.id, pos: Some(world.player().pos), legs: Vec::new() };
    let mut arrivals = vec![start];
    let mut settled = Vec::new();
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((so_far, nth))) = queue.pop() {
        let Arrival { map, pos, .. } = arrivals[nth];
        let legs = std::mem::take(&mut arrivals[nth].legs);
        if is_goal(map, &legs) {
            return Some(legs);
        }
        let Some((known, pos)) = world.map_by_id(map).zip(pos) else { continue };
        let is_as_near = |(earlier, then, field): &(MapId, u32, DistanceField)| {
            *earlier == map && field.steps_to_reach(pos).is_some_and(|walk| then + walk <= so_far)
        };
        if settled.iter().any(is_as_near) {
            continue;
        }
        let chart = chart_of(view, known);
        let field = flood(chart, pos);
        if has_goal(chart, &field) {
            return Some(legs);
        }
        for gate in chart.landmarks().filter(|&gate| chart.can_open(gate)) {
            let Some(walk) = field.steps_to_reach(gate) else { continue };
            let ways = chart.ways(gate).into_iter();
            for way in ways.filter(|&way| travel::bar(view, known, gate, way).is_none()) {
                let landing = world.map_by_id(way.map()).and_then(|_| way.resolve(view).ok());
                let trip = Command::Travel(Some(way.map()), way.mark());
                let legs = [&[Leg { gate: Place { map, pos: gate }, trip }], &legs[..]].concat();
                queue.push(Reverse((so_far + walk + CROSSING, arrivals.len())));
                arrivals.push(Arrival { map: way.map(), pos: landing.map(|it| it.pos), legs });
            }
        }
        settled.push((map, so_far, field));
    }
    None
}
