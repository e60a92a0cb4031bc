//! Square rooms packed wall to wall, each with doors to its neighbours.

use super::{Dice, Rect, Sketch, dig};
use crate::content::Part;
use crate::grid::Pos;

/// Places tried for each hundred tiles of the level.
const TRIES: i32 = 30;

/// From the middle of one room to the middle of the next.
const LONGEST_LINK: u64 = 19;

pub fn fill(sketch: &mut Sketch, area: Rect, dice: &mut Dice) {
    let mut rooms = Vec::new();
    let tries = area.width() * area.height() * TRIES / 100;
    for nth in 0..tries {
        // Large rooms first, and then closets for the gaps.
        let slack = 3 - 4 * nth / tries;
        let width = dice.within(6 + slack..=9 + 2 * slack);
        let height = dice.within(5..=6 + slack);
        if let Some(walls) = sketch.try_plot(area, width, height, dice) {
            sketch.room(walls, 0);
            rooms.push(walls.inside());
        }
    }
    let centres: Vec<Pos> = rooms.iter().map(|room| room.centre()).collect();
    for (nth, &a) in centres.iter().enumerate() {
        for &b in &centres[..nth] {
            // Two rooms are neighbours unless a third lies between them. That leaves loops.
            let span = a.crow_distance(b);
            let is_between = |c: &Pos| c.crow_distance(a) + c.crow_distance(b) < span;
            if span <= LONGEST_LINK.pow(2) && !centres.iter().any(is_between) {
                dig::link(sketch, a, b);
            }
        }
    }
    for room in rooms {
        furnish(sketch, room, dice);
    }
}

/// Keeps clear of the walls, so that no door is blocked.
fn furnish(sketch: &mut Sketch, room: Rect, dice: &mut Dice) {
    let middle = room.inside();
    let is_large = middle.width() >= 4 && middle.height() >= 2;
    match dice.within(0..=5) {
        0..=1 if is_large => {
            let racks =
                middle.tiles().filter(|pos| (pos.x - middle.left) % 3 == middle.width() % 2);
            sketch.paint(racks, Part::Furniture);
        }
        3 | 4 if is_large && middle.height() >= 3 => {
            let Rect { left, top, right, bottom } = middle;
            let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
            sketch.paint(corners.map(|(x, y)| Pos::new(x, y)), Part::Pillar);
        }
        0 | 3 => sketch.spill(room.centre(), Part::Litter, dice),
        1 | 2 => sketch.paint(middle.tiles().take(middle.width().min(3) as usize), Part::Furniture),
        5 => sketch.spill(room.centre(), Part::Shallows, dice),
        _ => {}
    }
}
