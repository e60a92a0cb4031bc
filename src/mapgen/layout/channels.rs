//! A winding canal with a ledge on each bank, bridges, round cisterns, and sumps reached by pipes.

use super::{Dice, Rect, Sketch, dig};
use crate::content::Part;
use crate::grid::Pos;

/// About how far apart the junctions are, from west to east.
const REACH: i32 = 17;
const SUMP_TRIES: i32 = 130;

pub fn frame(sketch: &mut Sketch, area: Rect, dice: &mut Dice) {
    let lanes = [area.top + 3, area.centre().y + dice.within(-1..=0), area.bottom - 4];
    let west = area.left + 5;
    let span = area.width() - 11;
    let reaches = (span / REACH).max(2);
    let jitter = |nth, dice: &mut Dice| if nth % reaches == 0 { 0 } else { dice.within(-2..=2) };
    let xs: Vec<i32> =
        (0..=reaches).map(|nth| west + span * nth / reaches + jitter(nth, dice)).collect();

    let mut lane = dice.within(0..=2) as usize;
    let mut canals = Vec::new();
    let mut cisterns = vec![Pos::new(west, lanes[lane])];
    let ring = dice.within(0..=reaches - 1) as usize;
    for (nth, ends) in xs.windows(2).enumerate() {
        let corner = |end: usize, lane: usize| Pos::new(ends[end], lanes[lane]);
        let next = (lane + dice.within(1..=2) as usize) % 3;
        canals.push((corner(0, lane), corner(1, lane)));
        canals.push((corner(1, lane), corner(1, next)));
        if nth == ring {
            canals.push((corner(0, lane), corner(0, next)));
            canals.push((corner(0, next), corner(1, next)));
        }
        if nth + 2 == xs.len() || dice.chance(35) {
            cisterns.push(corner(1, next));
        }
        lane = next;
    }

    // Tiles are about twice as tall as they are wide.
    let bed = |&(a, b): &(Pos, Pos)| {
        let line = Rect::between(a, b).grown(1, 0);
        Rect { bottom: line.bottom + 1, ..line }
    };
    let basin = |&at: &Pos| bed(&(at, at)).grown(2, 1);
    for it in &canals {
        sketch.paint(bed(it).grown(1, 1).tiles(), Part::Floor);
    }
    for it in &cisterns {
        sketch.paint(basin(it).grown(1, 1).rounded(1), Part::Floor);
    }
    for it in &canals {
        sketch.paint(bed(it).tiles(), Part::Water);
    }
    for it in &cisterns {
        sketch.paint(basin(it).rounded(1), Part::Water);
    }
    for it in &canals {
        cross(sketch, bed(it), it.0.y == it.1.y, dice);
    }
}

pub fn fill(sketch: &mut Sketch, area: Rect, dice: &mut Dice) {
    for _ in 0..SUMP_TRIES {
        let width = dice.within(8..=12);
        let height = dice.within(6..=8);
        let Some(walls) = sketch.try_plot(area, width, height, dice) else { continue };
        sketch.room(walls, 1 + height / 7);
        sketch.paint(walls.grown(-3, -2).rounded(height / 7), Part::Shallows);
        // A pipe out of each side, so that a sump is a short cut and not a dead end.
        let middle = walls.centre();
        let mut outlet = None::<Pos>;
        for x in [walls.left + 1, walls.right - 1] {
            let is_ledge = |sketch: &Sketch, pos: Pos| {
                sketch.part(pos) == Part::Floor
                    && !walls.contains(pos)
                    && outlet.is_none_or(|first| first.distance(pos) > 6)
            };
            let ledge = sketch.size().nearest(
                Pos::new(x, middle.y),
                |pos| sketch.may_change(pos) && is_ledge(sketch, pos),
                |pos| pos.crow_distance(middle),
            );
            outlet = ledge.inspect(|&ledge| dig::link(sketch, Pos::new(x, middle.y), ledge));
        }
    }
}

/// Lays bridges and fords over a canal, wherever both banks are dry.
fn cross(sketch: &mut Sketch, bed: Rect, runs_east: bool, dice: &mut Dice) {
    let mut along = if runs_east { bed.left } else { bed.top };
    let end = if runs_east { bed.right } else { bed.bottom };
    along += dice.within(3..=5);
    while along < end - 1 {
        let banks = if runs_east {
            [Pos::new(along, bed.top - 1), Pos::new(along, bed.bottom + 1)]
        } else {
            [Pos::new(bed.left - 1, along), Pos::new(bed.right + 1, along)]
        };
        let line = Rect::between(banks[0], banks[1]);
        let span = if runs_east { line.grown(0, -1) } else { line.grown(-1, 0) };
        let is_clear = span.grown(1, 1).tiles().all(|pos| sketch.part(pos) != Part::Bridge);
        if is_clear && banks.iter().all(|&bank| sketch.part(bank) == Part::Floor) {
            if runs_east && dice.chance(30) {
                sketch.paint(span.grown(1, 0).tiles(), Part::Shallows);
            } else {
                sketch.paint(span.tiles(), Part::Bridge);
            }
            along += dice.within(6..=9);
        }
        along += 1;
    }
}
