//! Joins a level up, and gives it a choice of ways.

use super::canvas::Canvas;
use crate::content::Part;
use crate::grid::{AStar, BitGrid, Direction, Pos};
use crate::mapgen::layout::Dice;

/// A pocket of fewer tiles than this is filled in rather than dug out to.
const SMALLEST_POCKET: usize = 5;
/// A gap is opened in a wall if the way round it is this many steps or more.
const LONG_WAY_ROUND: u32 = 22;
const MAX_SHORTCUTS: usize = 5;
/// The two ways through a level may share tiles only this near to its ends.
const SHARED_ENDS: u32 = 4;

/// What it costs to open a way through a tile. `None` if none can be opened.
fn price(canvas: &Canvas, pos: Pos) -> Option<u32> {
    match canvas.part(pos) {
        part if part.is_safe() => Some(1),
        _ if !canvas.may_change(pos) => None,
        Part::Wall => Some(7),
        Part::Pit | Part::Water => Some(5),
        _ => Some(3),
    }
}

/// Makes the tiles of a path safe. A diagonal step is squared off, so that it shows as a way.
fn open(canvas: &mut Canvas, from: Pos, path: &[Pos]) {
    let mut last = from;
    let mut was_closed = false;
    for &pos in path {
        let is_closed = !canvas.is_safe(pos);
        let corners = [Pos::new(pos.x, last.y), Pos::new(last.x, pos.y)];
        if (is_closed || was_closed) && !corners.iter().any(|&it| canvas.is_safe(it)) {
            open_tile(canvas, corners[0]);
        }
        open_tile(canvas, pos);
        last = pos;
        was_closed = is_closed;
    }
}

fn open_tile(canvas: &mut Canvas, pos: Pos) {
    match canvas.part(pos) {
        Part::Pit | Part::Water => canvas.set(pos, Part::Bridge),
        part if !part.is_safe() => canvas.set(pos, Part::Floor),
        _ => {}
    }
}

/// Opens ways until all ground outside the vaults, and each of `porches`, can be walked to.
pub fn join(canvas: &mut Canvas, start: Pos, porches: &[Pos]) {
    let mut reached = canvas.steps_from(start);
    for pos in canvas.area().tiles() {
        if !canvas.is_safe(pos) || !canvas.may_change(pos) || reached.contains(pos) {
            continue;
        }
        let pocket = Vec::from_iter(canvas.steps_from(pos).reached());
        if pocket.len() < SMALLEST_POCKET && !pocket.iter().any(|it| porches.contains(it)) {
            let is_walled = canvas.around(pos, Part::Wall) >= canvas.around(pos, Part::Pit);
            canvas.paint(pocket, if is_walled { Part::Wall } else { Part::Pit });
            continue;
        }
        let mut search = AStar::new(canvas.size(), pos, |_| 0);
        if let Some(path) = search.find(|it| price(canvas, it), |it| reached.contains(it)) {
            open(canvas, pos, &path);
            reached = canvas.steps_from(start);
        }
    }
}

/// Makes sure of two ways from `start` to `end` that keep apart. Returns whether there are.
pub fn open_second_way(canvas: &mut Canvas, start: Pos, end: Pos) -> bool {
    let search = |canvas: &Canvas, shunned: &BitGrid| {
        let cost = |pos| price(canvas, pos).filter(|_| !shunned.contains(pos));
        AStar::new(canvas.size(), start, |pos| pos.distance(end)).find(cost, |pos| pos == end)
    };
    let mut shunned = BitGrid::new(canvas.size());
    let Some(first) = search(canvas, &shunned) else { return false };
    open(canvas, start, &first);
    let is_between = |pos: &Pos| pos.distance(start).min(pos.distance(end)) > SHARED_ENDS;
    for pos in first.iter().flat_map(|pos| pos.within_reach()).filter(is_between) {
        shunned.insert(pos);
    }
    let Some(second) = search(canvas, &shunned) else { return false };
    open(canvas, start, &second);
    true
}

/// Opens gaps where a thin wall or a narrow pit forces a long way round.
pub fn open_shortcuts(canvas: &mut Canvas, dice: &mut Dice) {
    let mut crossings = Vec::new();
    for from in canvas.area().tiles().filter(|&pos| canvas.is_safe(pos)) {
        for way in [Direction::East, Direction::South] {
            let line = std::iter::successors(Some(from.step(way)), |pos| Some(pos.step(way)));
            let is_closed = |pos: &Pos| canvas.may_change(*pos) && !canvas.is_safe(*pos);
            let gap = Vec::from_iter(line.take(3).take_while(is_closed));
            if let Some(to) = gap.last().map(|last| last.step(way))
                && canvas.is_safe(to)
                && canvas.may_change(from)
                && canvas.may_change(to)
            {
                crossings.push((from, gap, to));
            }
        }
    }
    let mut opened = 0;
    for (from, gap, to) in dice.shuffled(crossings).into_iter().take(40) {
        let is_far = canvas.steps_from(from).steps_from(to).is_some_and(|it| it >= LONG_WAY_ROUND);
        if is_far && opened < MAX_SHORTCUTS {
            open(canvas, from, &gap);
            opened += 1;
        }
    }
}
