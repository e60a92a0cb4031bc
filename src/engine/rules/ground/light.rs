//! What can be seen on a dark map.

use crate::content::{Definitions, Lantern};
use crate::engine::world::{Actor, Field, World};
use crate::grid::{Direction, Pos};

pub fn lantern(content: &Definitions, actor: &Actor) -> Option<Lantern> {
    actor.pack.equipped().find_map(|stack| content.items[stack.item].lantern)
}

pub fn look_around(content: &Definitions, world: &mut World) {
    let here = world.player().pos;
    let lantern = lantern(content, world.player());
    world.beam = world.beam.filter(|_| lantern.is_some());
    let beam = world.beam;
    world.is_sight_stale = false;
    let is_dark = world.map.plan().setting.dark;
    let glow = |(pos, field): (Pos, Field)| Some((pos, content.fields[field.kind].light?));
    let is_near =
        |&(pos, _): &(Pos, Field)| pos.distance(here) <= 2 * u32::from(content.rules.sight);
    let fields = world.map.fields().take_while(|_| is_dark);
    let glows: Vec<(Pos, u8)> = fields.filter(is_near).filter_map(glow).collect();
    let radius = world.map.plan().setting.sight.unwrap_or(u8::MAX).min(content.rules.sight);
    world.look_around(radius, |pos| {
        pos.distance(here) <= 1
            || glows.iter().any(|&(glow, radius)| glow.distance(pos) <= radius.into())
            || lantern.is_some_and(|lantern| shines_on(lantern, here, beam, pos))
    });
}

/// Lowered, it lights a circle. Raised, it lights a narrow wedge and nothing else.
fn shines_on(lantern: Lantern, from: Pos, beam: Option<Direction>, pos: Pos) -> bool {
    let is_within =
        |radius: u8| from.crow_distance(pos) <= u64::from(radius) * (u64::from(radius) + 1);
    let Some((x, y)) = beam.map(Direction::offset) else { return is_within(lantern.aura) };
    let dx = pos.x - from.x;
    let dy = pos.y - from.y;
    is_within(lantern.beam) && 3 * (dx * y - dy * x).abs() <= dx * x + dy * y
}
