//! The tiles that the player could step to and die on.

use std::collections::BTreeSet;

use super::Forecast;
use crate::engine::rules::View;
use crate::engine::rules::ability::modifier;
use crate::engine::world::{Actor, ActorId, World};
use crate::grid::Pos;

/// Beside the player, all foes count together. Farther off, a tile is deadly if one foe alone could
/// kill a player who stepped there. Ground that kills by itself is left out, as its look tells that.
pub fn deadly_tiles(view: View<'_>) -> BTreeSet<Pos> {
    let mut tiles = BTreeSet::new();
    let world = view.world.in_sight();
    let here = world.player().pos;
    for foe in view.world.actors_in_view().into_iter().filter(|actor| actor.is_hostile()) {
        tiles.extend(reach_of(view, &world, foe.id));
    }
    let is_free = |pos: Pos| world.map.actor_at(pos).is_none_or(Actor::makes_way);
    tiles.retain(|&pos| pos.distance(here) > 1 && is_free(pos));
    let is_plain = |&pos: &Pos| world.map.tile_flags(pos).is_empty() && is_bare(&world, pos);
    let is_calm = is_calm(View { world: &world, ..view });
    let (alike, others): (Vec<Pos>, Vec<Pos>) =
        here.neighbours().partition(|pos| is_calm && is_plain(pos));
    if alike.first().is_some_and(|&pos| is_deadly_step(view, &world, pos)) {
        tiles.extend(alike);
    }
    tiles.extend(others.into_iter().filter(|&pos| is_deadly_step(view, &world, pos)));
    tiles
}

/// Whether nothing is about that could tell one plain tile from another. One forecast then serves
/// for them all, which matters because most keys are pressed in calm.
fn is_calm(view: View<'_>) -> bool {
    let map = &view.world.map;
    let mut has_triggers = false;
    modifier::for_each_holder(view.content, view.world, view.world.player(), |holder| {
        has_triggers |= !holder.triggers.is_empty();
    });
    !has_triggers && map.fields().next().is_none() && !map.actors.iter().any(Actor::is_hostile)
}

fn is_bare(world: &World, pos: Pos) -> bool {
    world.map.occupant(pos).is_none() && world.map.items_at(pos).is_empty()
}

fn is_deadly_step(view: View<'_>, world: &World, to: Pos) -> bool {
    Forecast::of_step_in(view.content, world, to).is_deadly()
}

/// Spreads out from one foe, for as far as it could kill by itself.
fn reach_of(view: View<'_>, world: &World, foe: ActorId) -> Vec<Pos> {
    let mut duel = world.clone();
    let pair = vec![world.player(), &world.map.actors[foe]];
    duel.map = world.map.with_only(pair, |_| false);
    let start = world.map.actors[foe].pos;
    let mut tried = BTreeSet::from([start]);
    let mut edge = vec![start];
    let mut deadly = Vec::new();
    while let Some(from) = edge.pop() {
        for pos in from.neighbours() {
            let is_new = view.world.map.seen.contains(pos) && tried.insert(pos);
            if is_new && is_deadly_step(view, &duel, pos) {
                deadly.push(pos);
                edge.push(pos);
            }
        }
    }
    deadly
}
