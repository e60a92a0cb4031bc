//! A buried church: a pillared nave, transepts, galleries of niches, and rows of family tombs.

use super::{Dice, Rect, Sketch};
use crate::content::Part;
use crate::grid::{Direction, Pos};

/// About how far apart the transepts are.
const BAY: i32 = 17;

pub fn frame(sketch: &mut Sketch, area: Rect, dice: &mut Dice) {
    let axis = area.centre().y;
    let west = area.left + 4;
    let span = area.width() - 9;
    let bays = (span / BAY).max(2);
    // Niches alternate, so everything keeps to even columns.
    let jitter = |nth, dice: &mut Dice| if nth % bays == 0 { 0 } else { dice.within(-1..=2) };
    let xs: Vec<i32> =
        (0..=bays).map(|nth| (west + span * nth / bays + jitter(nth, dice)) & !1).collect();
    let sides = [area.top + 2, area.bottom - 2];
    // One bay of the nave has fallen in, and the way on is round by the galleries.
    let fallen = dice.within(0..=bays - 1) as usize;
    let mut galleries = Vec::new();
    for (nth, ends) in xs.windows(2).enumerate() {
        let row = |y| Rect::between(Pos::new(ends[0], y), Pos::new(ends[1], y));
        if nth != fallen {
            nave(sketch, row(axis), dice);
        }
        for y in sides {
            if nth == fallen || dice.chance(60) {
                galleries.push(row(y));
                let transept = |&x| Rect::between(Pos::new(x, axis), Pos::new(x, y));
                galleries.extend(ends.iter().map(transept));
            }
        }
    }
    for it in &galleries {
        sketch.paint(it.tiles(), Part::Passage);
    }
    for &x in &xs {
        let crossing = Pos::new(x, axis);
        sketch.paint(Rect::around(crossing, 3, 3).rounded(2), Part::Floor);
        sketch.set(crossing, Part::Pillar);
    }
    for gallery in galleries {
        niches(sketch, gallery, dice);
    }
}

pub fn fill(sketch: &mut Sketch, area: Rect, dice: &mut Dice) {
    for (width, height, chance) in [(9, 7, 12), (5, 5, 85)] {
        for walls in area.places(width, height) {
            if !sketch.is_rock(walls) {
                continue;
            }
            let middle = walls.centre();
            let doors = [
                (Pos::new(middle.x, walls.top), Direction::North),
                (Pos::new(middle.x, walls.bottom), Direction::South),
                (Pos::new(walls.left, middle.y), Direction::West),
                (Pos::new(walls.right, middle.y), Direction::East),
            ];
            let opens = |&(door, way): &(Pos, Direction)| {
                let porch = door.step(way);
                let is_aisle = sketch.part(porch).is_open() && !sketch.lining.contains(porch);
                (is_aisle && sketch.may_change(porch)).then_some(door)
            };
            let doors: Vec<Pos> = doors.iter().filter_map(opens).collect();
            if !doors.is_empty() && dice.chance(chance) {
                sketch.room(walls, 0);
                sketch.paint(doors, Part::Doorway);
                let biers = walls.grown(-2, -2);
                let is_bier = |pos: &Pos| (pos.x - biers.left) % 2 + (pos.y - biers.top) % 2 == 0;
                sketch.paint(biers.tiles().filter(is_bier), Part::Furniture);
            }
        }
    }
}

fn nave(sketch: &mut Sketch, axis: Rect, dice: &mut Dice) {
    sketch.paint(axis.grown(0, 2).tiles(), Part::Floor);
    let clear = axis.grown(-4, 1);
    if dice.chance(30) {
        sketch.paint(clear.grown(-1, 0).tiles(), Part::Water);
        sketch.paint(axis.grown(-5, 0).tiles(), Part::Bridge);
    } else {
        let is_column = |pos: &Pos| pos.x % 2 == 0 && pos.y != axis.top;
        sketch.paint(clear.tiles().filter(is_column), Part::Pillar);
        sketch.spill(axis.centre(), Part::Litter, dice);
    }
}

/// Cuts a niche in both walls at every other step. Some are still occupied.
fn niches(sketch: &mut Sketch, gallery: Rect, dice: &mut Dice) {
    let runs_east = gallery.height() == 1;
    let ways = if runs_east {
        [Direction::North, Direction::South]
    } else {
        [Direction::West, Direction::East]
    };
    for pos in gallery.tiles().filter(|pos| (if runs_east { pos.x } else { pos.y }) % 2 == 0) {
        for niche in ways.map(|way| pos.step(way)) {
            let walls = Direction::STRAIGHT.map(|way| sketch.part(niche.step(way)) == Part::Wall);
            if sketch.part(niche) == Part::Wall && walls.iter().filter(|&&it| it).count() == 3 {
                sketch.set(niche, if dice.chance(45) { Part::Furniture } else { Part::Floor });
            }
        }
    }
}
