//! Layouts that nobody built.

use crate::content::Part;
use crate::grid::{Pos, Size};
use crate::mapgen::layout::{Dice, Rect};
use crate::mapgen::run::canvas::{Canvas, river};

/// Caverns, with pits in the widest and a seam of hazard along them.
pub fn caves(size: Size, dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::filled(size, Part::Floor);
    let rock = Vec::from_iter(canvas.area().tiles().filter(|_| dice.chance(45)));
    canvas.paint(rock, Part::Wall);
    for _ in 0..3 {
        smooth(&mut canvas);
    }
    let stream = river(canvas.area(), 3, dice);
    canvas.replace(stream, Part::Floor, Part::Pit);
    canvas.clumps(Part::Pit, 4, 11, dice);
    canvas.fringe(Part::Pit, Part::Litter, 30, dice);
    canvas.clumps(Part::Hazard, 3, 3, dice);
    canvas.clumps(Part::Cover, 4, 9, dice);
    canvas.clumps(Part::Shallows, 1, 8, dice);
    canvas.dot(Part::Pillar, 9, dice);
    canvas.dot(Part::Barrel, 2, dice);
    canvas
}

/// Each tile becomes what most of those around it are, which turns noise into caves.
fn smooth(canvas: &mut Canvas) {
    let is_rock = |pos: Pos| {
        canvas.around(pos, Part::Wall) + usize::from(canvas.part(pos) == Part::Wall) >= 5
    };
    let (rock, floor): (Vec<Pos>, Vec<Pos>) = canvas.area().tiles().partition(|&pos| is_rock(pos));
    canvas.paint(rock, Part::Wall);
    canvas.paint(floor, Part::Floor);
}

/// Rounded floors. Each seam between two of them is a ridge, a crevasse or open water.
pub fn floes(size: Size, dice: &mut Dice) -> Canvas {
    const SEAMS: [Part; 5] = [Part::Wall, Part::Wall, Part::Wall, Part::Pit, Part::Water];
    let mut canvas = Canvas::filled(size, Part::Floor);
    let area = canvas.area();
    let mut centres = Vec::new();
    for y in (area.top + 3..area.bottom).step_by(8) {
        let first = area.left + dice.within(2..=8);
        for x in (first..area.right).step_by(12) {
            centres.push(Pos::new(x + dice.within(-2..=2), y + dice.within(-2..=2)));
        }
    }
    let seams = Vec::from_iter((0..centres.len().pow(2)).filter_map(|_| dice.pick(&SEAMS)));
    for pos in area.tiles() {
        let mut nearest = Vec::from_iter(centres.iter().map(|&it| squashed(pos, it)).zip(0..));
        nearest.sort_unstable();
        let [(near, one), (next, other), ..] = nearest[..] else { continue };
        let is_rim = !area.grown(-2, -1).contains(pos) && near > 80;
        if is_rim {
            canvas.set(pos, Part::Wall);
        } else if next - near < 26 + dice.within(0..=6) {
            canvas.set(pos, seams[usize::min(one, other) * centres.len() + one.max(other)]);
        }
    }
    // Most floors have a gap to the next.
    for pair in centres.windows(2).filter(|pair| pair[0].distance(pair[1]) < 20) {
        let middle = Rect::between(pair[0], pair[1]).centre();
        canvas.replace(Rect::around(middle, 2, 0).tiles(), Part::Wall, Part::Floor);
    }
    canvas.fringe(Part::Water, Part::Shallows, 45, dice);
    canvas.fringe(Part::Wall, Part::Litter, 12, dice);
    canvas.clumps(Part::Cover, 4, 7, dice);
    canvas.clumps(Part::Hazard, 2, 2, dice);
    canvas.dot(Part::Pillar, 8, dice);
    canvas.dot(Part::Furniture, 3, dice);
    canvas
}

/// A distance in tenths of a tile that counts rows for more than columns, so that what is round
/// looks round on a terminal.
fn squashed(from: Pos, to: Pos) -> i32 {
    let across = (from.x - to.x) * 10;
    let down = (from.y - to.y) * 16;
    (across * across + down * down).isqrt()
}
