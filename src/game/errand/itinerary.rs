//! The gates to take from one map to another.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::chart::Chart;
use crate::action::Order;
use crate::content::MapId;
use crate::game::stride::crossings;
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

/// The steps from one tile to each that known ground, or a leap, joins it to.
pub struct Steps(Grid<Option<u32>>);

impl Steps {
    pub(super) fn flood(scene: Scene<'_>, chart: Chart<'_>, from: Pos) -> Self {
        let mut steps = Grid::filled(chart.map.size(), None);
        let mut queue = VecDeque::from_iter(chart.map.size().contains(from).then_some((from, 0)));
        queue.iter().for_each(|&(pos, _)| steps[pos] = Some(0));
        while !queue.is_empty() {
            while let Some((tile, far)) = queue.pop_front() {
                for pos in tile.neighbours() {
                    if steps.get(pos) == Some(&None) && chart.is_passable(pos) {
                        steps[pos] = Some(far + 1);
                        queue.push_back((pos, far + 1));
                    }
                }
            }
            let is_reached = |pos| steps.get(pos).is_some_and(Option::is_some);
            for (from, to) in crossings(scene, chart.map, &is_reached, |it| chart.is_passable(it)) {
                if let (Some(far), None) = (steps[from], steps[to]) {
                    steps[to] = Some(far + 1);
                    queue.push_back((to, far + 1));
                }
            }
        }
        Self(steps)
    }

    /// To within reach of a tile.
    pub fn to(&self, pos: Pos) -> Option<u32> {
        pos.within_reach().filter_map(|it| *self.0.get(it)?).min()
    }

    pub fn reached(&self) -> impl Iterator<Item = Pos> {
        self.0.iter().filter_map(|(pos, steps)| steps.map(|_| pos))
    }
}

/// The shortest chain of known gates to a map, and to within reach of `tile` on it.
pub fn plan(scene: Scene<'_>, goal: MapId, tile: Option<Pos>) -> Option<Vec<Leg>> {
    let has_tile = |chart: Chart<'_>, steps: &Steps| {
        chart.map.id == goal && tile.and_then(|tile| steps.to(tile)).is_some()
    };
    find_legs(scene, |map, _| map == goal && tile.is_none(), has_tile)
}

/// The shortest chain of known and open gates to a map that `is_goal`, which is also told by what
/// legs, or to ground that `has_goal`. The first leg is last.
pub fn find_legs(
    scene: Scene<'_>,
    is_goal: impl Fn(MapId, &[Leg]) -> bool,
    has_goal: impl Fn(Chart<'_>, &Steps) -> bool,
) -> Option<Vec<Leg>> {
    let world = scene.world;
    let start = Arrival { map: world.map.id, pos: Some(world.player().pos), legs: Vec::new() };
    let (mut arrivals, mut settled) = (vec![start], Vec::new());
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((so_far, nth))) = queue.pop() {
        let Arrival { map, pos, .. } = arrivals[nth];
        let legs = std::mem::take(&mut arrivals[nth].legs);
        if is_goal(map, &legs) {
            return Some(legs);
        }
        let Some((known, pos)) = world.map_by_id(map).zip(pos) else { continue };
        let is_as_near = |(earlier, then, steps): &(MapId, u32, Steps)| {
            *earlier == map && steps.to(pos).is_some_and(|walk| then + walk <= so_far)
        };
        if settled.iter().any(is_as_near) {
            continue;
        }
        let chart = Chart::of(scene, known);
        let steps = Steps::flood(scene, chart, pos);
        if has_goal(chart, &steps) {
            return Some(legs);
        }
        for gate in chart.landmarks().filter(|&gate| chart.can_open(gate)) {
            let Some(walk) = steps.to(gate) else { continue };
            let ways = travel::ways(scene, known, gate).into_iter();
            for way in ways.filter(|&way| travel::bar(scene, known, gate, way).is_none()) {
                let landing = world.map_by_id(way.map()).and_then(|_| way.resolve(scene).ok());
                let trip = Order::Travel(Some(way.map()), way.mark());
                let legs = [&[Leg { gate: Place { map, pos: gate }, trip }], &legs[..]].concat();
                queue.push(Reverse((so_far + walk + CROSSING, arrivals.len())));
                arrivals.push(Arrival { map: way.map(), pos: landing.map(|it| it.pos), legs });
            }
        }
        settled.push((map, so_far, steps));
    }
    None
}
