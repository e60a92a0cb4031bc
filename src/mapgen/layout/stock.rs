//! Decides where the stairs, chests, hazards, loot and monsters go.

use pathfinding::prelude::bfs_reach;

use super::{Blueprint, Dice, Flaw, Rect, Sketch};
use crate::content::Part;
use crate::grid::{BitGrid, Pos};

/// No monster of the level's own begins within this many tiles of a stair.
const CALM: i32 = 5;
/// Tiles that are tried for each thing.
const TRIES: usize = 12;

/// Clockwise, so that each is a straight step from the last.
const RING: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

pub fn stock(sketch: &mut Sketch, blueprint: &Blueprint<'_>, dice: &mut Dice) -> Result<(), Flaw> {
    let is_floor = |&(pos, part): &(Pos, Part)| part == Part::Floor && sketch.may_change(pos);
    let floor: Vec<Pos> = sketch.tiles().filter(is_floor).map(|(pos, _)| pos).collect();
    let flaw = Flaw { cause: "it has no room for stairs", help: "give it fewer vaults" };
    stairs(sketch, &floor, blueprint, dice).ok_or(flaw)?;

    let mut calm = BitGrid::new(sketch.size());
    for (pos, _) in sketch.tiles().filter(|(_, part)| matches!(part, Part::Up | Part::Down)) {
        for near in Rect::around(pos, CALM, CALM).tiles() {
            calm.insert(near);
        }
    }
    let counts = blueprint.counts;
    let mut scatter = |sketch: &mut Sketch, count, part, score: &dyn Fn(&Sketch, Pos) -> _| {
        for _ in 0..count {
            let tried = (0..TRIES).filter_map(|_| dice.pick(&floor));
            let free = tried.filter(|&pos| sketch.part(pos) == Part::Floor);
            let best =
                free.filter_map(|pos| Some((score(sketch, pos)?, pos))).max_by_key(|it| it.0);
            sketch.paint(best.map(|(_, pos): (usize, Pos)| pos), part);
        }
    };
    let in_a_nook = |sketch: &Sketch, pos| {
        may_block(sketch, pos).then(|| count_beside(sketch, pos, |part| part == Part::Wall))
    };
    scatter(sketch, counts.chests, Part::Chest, &in_a_nook);
    scatter(sketch, counts.barrels, Part::Barrel, &in_a_nook);
    scatter(sketch, counts.hazards, Part::Hazard, &|sketch, pos| {
        (may_block(sketch, pos) && !calm.contains(pos)).then_some(0)
    });
    scatter(sketch, counts.loot, Part::Loot, &|_, _| Some(0));
    // A third of the monsters are placed near another.
    let loners = counts.monsters - counts.monsters / 3;
    scatter(sketch, loners, Part::Monster, &|_, pos| (!calm.contains(pos)).then_some(0));
    scatter(sketch, counts.monsters - loners, Part::Monster, &|sketch, pos| {
        let company = || pos.ring(2).chain(pos.ring(1)).any(|it| sketch.part(it) == Part::Monster);
        (!calm.contains(pos)).then(|| company().into())
    });
    Ok(())
}

/// The way up is near the west end, and the way down among the longest walks from it.
fn stairs(
    sketch: &mut Sketch,
    floor: &[Pos],
    blueprint: &Blueprint<'_>,
    dice: &mut Dice,
) -> Option<()> {
    let monsters = sketch.tiles().filter(|&(_, part)| part == Part::Monster).map(|(pos, _)| pos);
    let creatures: Vec<Pos> = monsters.chain(sketch.creatures.iter().copied()).collect();
    let suits = |sketch: &Sketch, pos: Pos| {
        sketch.part(pos) == Part::Floor
            && sketch.may_change(pos)
            && count_beside(sketch, pos, Part::is_safe) >= 3
            && may_block(sketch, pos)
            && creatures.iter().all(|creature| creature.distance(pos) > 3)
    };
    let mut from_west = floor.to_vec();
    from_west.sort_by_key(|pos| pos.x);
    let choice: Vec<Pos> = from_west.into_iter().filter(|&it| suits(sketch, it)).take(20).collect();
    let up = dice.pick(&choice)?;
    sketch.set(up, Part::Up);
    if blueprint.has_way_down && sketch.tiles().all(|(_, part)| part != Part::Down) {
        let farthest = by_steps(sketch, up).into_iter().rev();
        let choice: Vec<Pos> = farthest.filter(|&pos| suits(sketch, pos)).take(10).collect();
        sketch.set(dice.pick(&choice)?, Part::Down);
    }
    Some(())
}

/// The tiles that can be safely walked to, nearest first.
fn by_steps(sketch: &Sketch, from: Pos) -> Vec<Pos> {
    bfs_reach(from, |pos| pos.neighbours().filter(|&it| sketch.part(it).is_safe())).collect()
}

fn count_beside(sketch: &Sketch, pos: Pos, wanted: impl Fn(Part) -> bool) -> usize {
    pos.neighbours().filter(|&it| wanted(sketch.part(it))).count()
}

/// Whether this tile can be blocked without cutting anything off.
fn may_block(sketch: &Sketch, pos: Pos) -> bool {
    let ring = RING.map(|(dx, dy)| sketch.part(Pos::new(pos.x + dx, pos.y + dy)));
    let gaps = (0..8).filter(|&nth| ring[nth].is_safe() && !ring[(nth + 1) % 8].is_safe()).count();
    let needs_room = |part: &Part| {
        matches!(part, Part::Chest | Part::Barrel | Part::Doorway | Part::Up | Part::Down)
    };
    gaps <= 1 && !ring.iter().any(needs_room)
}
