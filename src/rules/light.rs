//! What can be seen on a dark map.

use crate::content::{Lantern, Library};
use crate::grid::{Direction, Pos};
use crate::world::{Actor, World};

pub fn lantern(content: &Library, actor: &Actor) -> Option<Lantern> {
    actor.pack.equipped().find_map(|stack| content.items[stack.item].lantern)
}

pub fn look_around(content: &Library, world: &mut World) {
    let (here, lantern) = (world.player().pos, lantern(content, world.player()));
    world.beam = world.beam.filter(|_| lantern.is_some());
    let beam = world.beam;
    world.look_around(content.rules.sight, |pos| {
        pos.distance(here) <= 1
            || lantern.is_some_and(|lantern| shines_on(lantern, here, beam, pos))
    });
}

/// Lowered, it lights a circle. Raised, it lights a narrow wedge and nothing else.
fn shines_on(lantern: Lantern, from: Pos, beam: Option<Direction>, pos: Pos) -> bool {
    let is_within =
        |radius: u8| from.crow_distance(pos) <= u64::from(radius) * (u64::from(radius) + 1);
    let Some((x, y)) = beam.map(Direction::offset) else { return is_within(lantern.aura) };
    let (dx, dy) = (pos.x - from.x, pos.y - from.y);
    is_within(lantern.beam) && 3 * (dx * y - dy * x).abs() <= dx * x + dy * y
}
