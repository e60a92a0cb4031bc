//! The tiles that the player could step to and die on.

use std::collections::BTreeSet;

use super::Forecast;
use crate::engine::rules::View;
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
    tiles.extend(here.neighbours().filter(|&pos| is_deadly_step(view, &world, pos)));
    tiles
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
