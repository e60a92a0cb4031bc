//! Layouts of rooms and yards.

use crate::content::Part;
use crate::grid::{Pos, Size};
use crate::mapgen::layout::{Dice, Rect};
use crate::mapgen::run::canvas::{Canvas, blob, outline, river, side_tiles, split};

/// Broken houses on open ground, with cover between them and a rift.
pub fn ruins(size: Size, dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::filled(size, Part::Floor);
    for plot in split(canvas.area(), 9, 7, dice) {
        let house = plot.grown(-dice.within(1..=2), -1);
        if dice.chance(15) {
            canvas.paint(blob(plot.centre(), 20, dice, |pos| plot.contains(pos)), Part::Cover);
            canvas.set(plot.centre(), Part::Pillar);
            continue;
        }
        canvas.paint(outline(house), Part::Wall);
        let sides = side_tiles(house, dice).to_vec();
        let sides = dice.shuffled(sides);
        canvas.set(sides[0], Part::Doorway);
        for &breach in &sides[1..=dice.within(1..=2) as usize] {
            canvas.replace(blob(breach, 5, dice, |_| true), Part::Wall, Part::Litter);
        }
        let inside = Vec::from_iter(outline(house.inside()));
        let corner = dice.pick(&inside).filter(|&it| canvas.around(it, Part::Wall) >= 5);
        canvas.paint(corner, if dice.chance(25) { Part::Barrel } else { Part::Furniture });
    }
    // Fallen walls break the lane along the edge, which would lead past everything.
    for pos in outline(canvas.area()) {
        if dice.chance(7) {
            canvas.paint(blob(pos, 7, dice, |_| true), Part::Wall);
        }
    }
    let rift = river(canvas.area(), 3, dice);
    let length = rift.len() * dice.within(55..=85) as usize / 100;
    let skipped = if dice.chance(50) { 0 } else { rift.len() - length };
    canvas.paint(rift.into_iter().skip(skipped).take(length), Part::Pit);
    canvas.clumps(Part::Pit, 3, 5, dice);
    canvas.clumps(Part::Cover, 8, 9, dice);
    canvas.clumps(Part::Shallows, 2, 7, dice);
    canvas.dot(Part::Pillar, 5, dice);
    canvas.dot(Part::Hazard, 3, dice);
    canvas
}

/// Pillared halls, wall to wall, through which water has spread.
pub fn halls(size: Size, dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::filled(size, Part::Floor);
    let rooms = split(Rect::of(size), 11, 7, dice);
    for &room in &rooms {
        canvas.paint(outline(room), Part::Wall);
        furnish_hall(&mut canvas, room.inside(), dice);
    }
    for &room in &rooms {
        for door in side_tiles(room, dice) {
            if dice.chance(70) && canvas.around(door, Part::Wall) == 2 {
                canvas.set(door, if dice.chance(55) { Part::Doorway } else { Part::Floor });
            }
        }
    }
    for _ in 0..3 {
        let Some(spring) = dice.pick(&canvas.tiles_of(Part::Floor)) else { break };
        let flood = blob(spring, 60, dice, |pos| canvas.part(pos) != Part::Wall);
        canvas.replace(flood, Part::Floor, Part::Shallows);
    }
    let mut deep = canvas.tiles_of(Part::Shallows);
    deep.retain(|&pos| canvas.around(pos, Part::Shallows) == 8);
    canvas.paint(deep, Part::Water);
    canvas.fringe(Part::Shallows, Part::Cover, 18, dice);
    canvas.clumps(Part::Litter, 5, 4, dice);
    canvas.dot(Part::Hazard, 3, dice);
    canvas.dot(Part::Barrel, 2, dice);
    canvas
}

fn furnish_hall(canvas: &mut Canvas, floor: Rect, dice: &mut Dice) {
    let middle = floor.grown(-3, -2);
    match dice.within(0..=4) {
        0 => canvas.paint(middle.rounded(1), Part::Pit),
        1 => {
            canvas.paint(floor.grown(-2, -1).rounded(2), Part::Shallows);
            canvas.paint(middle.rounded(1), Part::Water);
        }
        2 => {
            let corners = floor.tiles().filter(|&pos| !floor.rounded(2).any(|it| it == pos));
            canvas.paint(corners, Part::Wall);
            canvas.paint(Rect::around(floor.centre(), 1, 0).tiles(), Part::Pit);
        }
        _ => {
            let rows = [floor.top + 1, floor.bottom - 1];
            let is_pillar = |pos: &Pos| rows.contains(&pos.y) && (pos.x - floor.left) % 3 == 1;
            canvas.paint(floor.inside().tiles().filter(is_pillar), Part::Pillar);
            canvas.paint(dice.chance(50).then_some(floor.centre()), Part::Furniture);
        }
    }
}

/// Workshops on a grid of aisles.
pub fn works(size: Size, dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::filled(size, Part::Floor);
    let area = canvas.area();
    for block in split(area.grown(1, 1), 12, 8, dice) {
        // A shop stands against the level's edge, and leaves an aisle on its other sides.
        let shop = Rect {
            left: block.left + i32::from(block.left > 0),
            top: block.top + i32::from(block.top > 0),
            right: block.right - 2 * i32::from(block.right <= area.right),
            bottom: block.bottom - i32::from(block.bottom <= area.bottom),
        };
        if dice.chance(22) {
            shaft(&mut canvas, shop, dice);
        } else {
            workshop(&mut canvas, shop, dice);
        }
    }
    canvas.clumps(Part::Pit, 3, 3, dice);
    canvas.clumps(Part::Litter, 6, 4, dice);
    canvas.clumps(Part::Cover, 4, 5, dice);
    canvas.clumps(Part::Shallows, 2, 6, dice);
    canvas.dot(Part::Hazard, 4, dice);
    canvas
}

/// An open pit, with a gantry or two across it.
fn shaft(canvas: &mut Canvas, pit: Rect, dice: &mut Dice) {
    canvas.paint(pit.rounded(1), Part::Pit);
    let centre = pit.centre();
    canvas.paint(pit.tiles().filter(|pos| pos.y == centre.y), Part::Bridge);
    if dice.chance(60) {
        canvas.paint(pit.tiles().filter(|pos| pos.x == centre.x), Part::Bridge);
        canvas.paint(Rect::around(centre, 1, 1).tiles(), Part::Bridge);
    }
}

fn workshop(canvas: &mut Canvas, shop: Rect, dice: &mut Dice) {
    canvas.paint(outline(shop), Part::Wall);
    let doors = side_tiles(shop, dice);
    canvas.paint(doors, Part::Doorway);
    let bench = shop.grown(-2, -2);
    match dice.within(0..=2) {
        0 => {
            let is_bench = |pos: &Pos| (pos.y - bench.top) % 2 == 0 && (pos.x - bench.left) % 4 < 3;
            canvas.paint(bench.tiles().filter(is_bench), Part::Furniture);
        }
        1 => {
            let is_post = |pos: &Pos| (pos.y - bench.top) % 2 == 0 && (pos.x - bench.left) % 3 == 0;
            for pos in bench.tiles().filter(is_post) {
                canvas.set(pos, if dice.chance(35) { Part::Barrel } else { Part::Pillar });
            }
        }
        _ => {
            canvas.paint(Rect::around(shop.centre(), bench.width() / 3, 0).tiles(), Part::Pit);
            canvas.set(Pos::new(bench.left, bench.top), Part::Barrel);
        }
    }
}

/// Walled plots with rows of graves, tombs and pits, along narrow paths.
pub fn plots(size: Size, dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::filled(size, Part::Litter);
    for block in split(canvas.area().grown(2, 2), 11, 8, dice) {
        let plot = block.inside();
        canvas.paint(plot.tiles(), Part::Floor);
        let fence = dice.pick(&[Part::Wall, Part::Wall, Part::Cover]).unwrap_or(Part::Wall);
        let inside = plot.inside();
        canvas.paint(plot.rounded(1).filter(|&pos| !inside.rounded(1).any(|it| it == pos)), fence);
        for gate in side_tiles(plot, dice) {
            let is_level = gate.y == plot.top || gate.y == plot.bottom;
            canvas.paint(Rect::around(gate, is_level.into(), 0).tiles(), Part::Floor);
        }
        match dice.within(0..=4) {
            0 if inside.height() >= 5 => tomb(&mut canvas, inside.grown(-2, -1), dice),
            1 => {
                canvas.paint(inside.grown(-2, -1).rounded(1), Part::Pit);
                canvas.set(Pos::new(inside.left + 1, inside.top + 1), Part::Pillar);
            }
            _ => graves(&mut canvas, inside.inside(), dice),
        }
    }
    canvas.clumps(Part::Cover, 5, 7, dice);
    canvas.clumps(Part::Shallows, 2, 5, dice);
    canvas.dot(Part::Hazard, 3, dice);
    canvas.dot(Part::Barrel, 1, dice);
    canvas
}

fn tomb(canvas: &mut Canvas, walls: Rect, dice: &mut Dice) {
    canvas.paint(outline(walls), Part::Wall);
    let sides = side_tiles(walls, dice);
    canvas.paint([sides[1], sides[3]], Part::Doorway);
}

fn graves(canvas: &mut Canvas, rows: Rect, dice: &mut Dice) {
    let is_grave = |pos: &Pos| (pos.y - rows.top) % 2 == 0 && (pos.x - rows.left) % 2 == 0;
    for pos in rows.tiles().filter(is_grave) {
        let grave = dice.weighted(&[(Part::Furniture, 6), (Part::Pit, 2), (Part::Floor, 1)]);
        canvas.paint([pos], grave.unwrap_or(Part::Floor));
    }
}
