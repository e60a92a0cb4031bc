//! Digs the tunnels that join the parts of a level.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Flaw, Sketch};
use crate::content::Part;
use crate::grid::{Direction, DistanceField, Grid, Pos};

const WALK: u32 = 2;
const BEND: u32 = 2;

const WALLED_IN: Flaw =
    Flaw { cause: "its parts cannot be joined", help: "make it larger, or give it fewer vaults" };

/// Opens every vault's doors, and then joins whatever is still apart.
pub fn join(sketch: &mut Sketch) -> Result<(), Flaw> {
    let porches = std::mem::take(&mut sketch.porches);
    for &porch in &porches {
        let is_floor = |sketch: &Sketch, pos| {
            matches!(sketch.part(pos), Part::Floor | Part::Litter | Part::Shallows)
        };
        if !sketch.part(porch).is_open() {
            sketch.set(porch, Part::Passage);
            tunnel(sketch, porch, is_floor, |_| 0).ok_or(WALLED_IN)?;
        }
    }
    let mut reached = DistanceField::new(sketch.size());
    let open = sketch.tiles().filter(|&(pos, part)| part.is_safe() && sketch.may_change(pos));
    for (nth, pos) in open.map(|(pos, _)| pos).collect::<Vec<_>>().into_iter().enumerate() {
        if reached.contains(pos) {
            continue;
        } else if nth > 0 {
            tunnel(sketch, pos, |_, pos| reached.contains(pos), |_| 0).ok_or(WALLED_IN)?;
        }
        // A way through a vault does not count, for it may be trapped.
        reached.flood([pos], |pos| sketch.part(pos).is_safe() && sketch.may_change(pos));
    }
    Ok(())
}

/// Digs from one tile to another, by ways that are there already if they are not much longer.
pub fn link(sketch: &mut Sketch, from: Pos, to: Pos) {
    let estimate = |pos: Pos| (WALK + 1) * (pos.x.abs_diff(to.x) + pos.y.abs_diff(to.y));
    // If there is no way, `join` finds another or gives the level up.
    _ = tunnel(sketch, from, |_, pos| pos == to, estimate);
}

/// Digs the cheapest way to a goal in straight steps. `estimate` guesses at the cost from a tile.
fn tunnel(
    sketch: &mut Sketch,
    from: Pos,
    is_goal: impl Fn(&Sketch, Pos) -> bool,
    estimate: impl Fn(Pos) -> u32,
) -> Option<()> {
    let mut came: Grid<Option<Direction>> = Grid::filled(sketch.size(), None);
    let mut waiting = BinaryHeap::from([Reverse((0, 0, from))]);
    // A tile's cost hardly depends on the side that it is entered from, so its first visit stands.
    let mut end = loop {
        let Reverse((_, spent, pos)) = waiting.pop()?;
        if is_goal(sketch, pos) {
            break pos;
        }
        for way in Direction::STRAIGHT {
            let next = pos.step(way);
            if next == from || !sketch.may_change(next) || came[next].is_some() {
                continue;
            }
            let Some(cost) = cost_of(sketch, next) else { continue };
            let bends = sketch.part(next) == Part::Wall && came[pos] != Some(way);
            let spent = spent + cost + if bends { BEND } else { 0 };
            came[next] = Some(way);
            waiting.push(Reverse((spent + estimate(next), spent, next)));
        }
    };
    while let Some(way) = came[end] {
        let is_by_door = || end.neighbours().any(|pos| sketch.part(pos) == Part::Doorway);
        match sketch.part(end) {
            Part::Wall if sketch.lining.contains(end) && !is_by_door() => {
                sketch.set(end, Part::Doorway)
            }
            Part::Wall => sketch.set(end, Part::Passage),
            Part::Water => sketch.set(end, Part::Bridge),
            _ => {}
        }
        let (dx, dy) = way.offset();
        end = Pos::new(end.x - dx, end.y - dy);
    }
    Some(())
}

fn cost_of(sketch: &Sketch, pos: Pos) -> Option<u32> {
    match sketch.part(pos) {
        Part::Wall if sketch.lining.contains(pos) => Some(7),
        Part::Wall => Some(3),
        Part::Water => Some(8),
        part => part.is_safe().then_some(WALK),
    }
}
