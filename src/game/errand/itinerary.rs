//! The gates to take from one map to another.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::chart::Chart;
use crate::action::Order;
use crate::content::MapId;
use crate::grid::{Grid, Pos};
use crate::rules::{Scene, travel};
use crate::world::Place;

/// What a trip through a gate counts as, in steps.
const CROSSING: u32 = 10;

#[derive(Clone, Copy)]
pub struct Leg {
    pub gate: Place,
    pub trip: Order,
}

/// Somewhere that can be reached, and how.
struct Arrival {
    map: MapId,
    /// `None` on a map that the player has not been to.
    pos: Option<Pos>,
    legs: Vec<Leg>,
}

/// The shortest chain of known gates to a map, and to within reach of `tile` on it. The first leg
/// is last.
pub fn plan(scene: Scene<'_>, goal: MapId, tile: Option<Pos>) -> Option<Vec<Leg>> {
    let world = scene.world;
    let start = Arrival { map: world.map.id, pos: Some(world.player().pos), legs: Vec::new() };
    let (mut arrivals, mut settled) = (vec![start], Vec::new());
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((so_far, nth))) = queue.pop() {
        let Arrival { map, pos, .. } = arrivals[nth];
        let legs = std::mem::take(&mut arrivals[nth].legs);
        if map == goal && tile.is_none() {
            return Some(legs);
        }
        let Some((known, pos)) = world.map_by_id(map).zip(pos) else { continue };
        if settled.contains(&Place { map, pos }) {
            continue;
        }
        settled.push(Place { map, pos });
        let chart = Chart::of(scene, known);
        let steps = flood(chart, pos);
        let steps_to = |to: Pos| to.within_reach().filter_map(|it| *steps.get(it)?).min();
        if map == goal && tile.and_then(steps_to).is_some() {
            return Some(legs);
        }
        for gate in chart.landmarks().filter(|&gate| chart.can_open(gate)) {
            let Some(walk) = steps_to(gate) else { continue };
            for way in travel::ways(scene, known, gate) {
                let landing = world.map_by_id(way.map()).and_then(|_| way.resolve(scene).ok());
                let trip = Order::Travel(Some(way.map()), way.mark());
                let legs = [&[Leg { gate: Place { map, pos: gate }, trip }], &legs[..]].concat();
                queue.push(Reverse((so_far + walk + CROSSING, arrivals.len())));
                arrivals.push(Arrival { map: way.map(), pos: landing.map(|it| it.pos), legs });
            }
        }
    }
    None
}

/// The steps from `from` to each tile that known ground joins it to.
fn flood(chart: Chart<'_>, from: Pos) -> Grid<Option<u32>> {
    let mut steps = Grid::filled(chart.map.size(), None);
    let mut wave = Vec::from_iter(chart.map.size().contains(from).then_some(from));
    wave.iter().for_each(|&pos| steps[pos] = Some(0));
    let mut far = 0;
    while !wave.is_empty() {
        far += 1;
        for pos in std::mem::take(&mut wave).into_iter().flat_map(Pos::neighbours) {
            if steps.get(pos) == Some(&None) && chart.is_passable(pos) {
                steps[pos] = Some(far);
                wave.push(pos);
            }
        }
    }
    steps
}
