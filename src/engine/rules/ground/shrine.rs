//! Shrines, and the ways that they and the waygate open.

use crate::content::{CapabilitySpec, MapId, TileFlags};
use crate::engine::rules::{Context, View};
use crate::engine::world::{EventKind, Place};
use crate::grid::Pos;

pub fn is_lit(view: View<'_>) -> bool {
    view.world.lit.contains(&view.world.map.id)
}

/// At a shrine or in a town, and out of battle.
pub fn is_place_to_save(view: View<'_>) -> bool {
    view.world.battle.is_none() && (view.world.map.plan().setting.town || in_reach(view).is_some())
}

pub fn in_reach(view: View<'_>) -> Option<Pos> {
    let map = &view.world.map;
    view.world
        .player()
        .pos
        .within_reach()
        .find(|&pos| map.tile_flags(pos).intersects(TileFlags::SHRINE))
}

/// A map's shrines are lit together.
pub fn light(context: &mut Context<'_>, at: Pos) {
    let mut newly_lit = None;
    if !is_lit(context.view()) {
        context.world.lit.push(context.world.map.id);
        newly_lit = context.world.map.ground(at);
    }
    context.report(EventKind::Shrine { x: at.x, y: at.y, newly_lit });
}

/// The shrines that a waygate on `from` reaches now, in the order in which they were lit.
pub fn waygate_places(view: View<'_>, from: MapId) -> impl Iterator<Item = Place> {
    let others = view.world.lit.iter().filter(move |&&map| map != from);
    others.filter_map(move |&map| reached_on(view, map))
}

/// Where a shrine on `from` leads now: to the start, to each town that the player has been to, and
/// to the other lit shrines. In a run, it leads to no other shrine.
pub fn places_from(view: View<'_>, from: MapId) -> Vec<Place> {
    let world = view.world;
    let mut places = Vec::from_iter((from != world.home.map).then_some(world.home));
    if world.run.is_some() {
        return places;
    }
    let visited = std::iter::once(&world.map).chain(world.elsewhere.values());
    let towns = visited.filter(|map| map.plan().setting.town).map(|map| map.id);
    for map in towns.chain(world.lit.iter().copied()) {
        if map != from && !places.iter().any(|place| place.map == map) {
            places.extend(reached_on(view, map));
        }
    }
    places
}

/// Whether the player could go to a map by the shrine in reach, and come back by the one there.
/// Leaving would light this one.
pub fn is_round_trip(view: View<'_>, there: MapId) -> bool {
    let here = view.world.map.id;
    in_reach(view).is_some()
        && there != view.world.home.map
        && reached_on(view, here).is_some()
        && places_from(view, here).iter().any(|place| place.map == there)
}

/// The shrine of a visited map at which a trip would end, if its `reached_when` holds.
fn reached_on(view: View<'_>, id: MapId) -> Option<Place> {
    let map = view.world.map_by_id(id)?;
    let is_reachable = |&pos: &Pos| {
        let mut capabilities = map.capabilities(pos).iter();
        capabilities.any(
            |it| matches!(it, CapabilitySpec::Shrine(shrine) if view.holds(&shrine.reached_when)),
        )
    };
    Some(Place { map: id, pos: map.shrines().find(is_reachable)? })
}
