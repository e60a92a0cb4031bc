//! The tiles and creatures that an ability covers.

use super::wound_up;
use crate::content::{Effect, Hits, LONGEST_REACH, Shape, Side, TileFlags};
use crate::engine::rules::View;
use crate::engine::rules::combat::arena::Arena;
use crate::engine::rules::combat::{ranks, reach};
use crate::engine::world::{Actor, ActorId, Map};
use crate::grid::{Pos, clear_line};

/// How far a chain jumps from one foe to the next.
const CHAIN_JUMP: u32 = 3;

#[derive(Debug, Default)]
pub struct Area {
    /// Nearest to the user first. In a battle, the tiles of those whose ranks are covered.
    pub tiles: Vec<Pos>,
    /// Whoever was aimed at comes first.
    pub creatures: Vec<ActorId>,
}

impl Area {
    /// The farthest are pushed first, to make room for the rest.
    pub fn in_order_for(&self, effect: &Effect) -> Vec<ActorId> {
        let mut creatures = self.creatures.clone();
        if matches!(effect, Effect::Push(_)) {
            creatures.reverse();
        }
        creatures
    }
}

pub fn of(view: View<'_>, user: &Actor, shape: Shape, aim: Pos, hits: Hits) -> Area {
    let map = &view.world.map;
    let positions = |actors: Vec<&Actor>| actors.iter().map(|it| it.pos).collect();
    let tiles = match (shape, view.arena()) {
        (Shape::User, _) => vec![user.pos],
        (Shape::Party, arena) if !user.is_hostile() => positions(arena.party()),
        (Shape::Party, arena) => {
            let mut friends = arena.beside(user);
            friends.retain(|it| it.side == user.side);
            friends.push(user);
            positions(friends)
        }
        (Shape::Sweep, arena) => positions(arena.targets(user, reach::weapon_range(view, user))),
        (_, Arena::Ranks(world)) => positions(ranks::covered(world, user, shape, aim)),
        (Shape::Line(length), _) => line(map, user.pos, aim, length),
        (Shape::Cone(length), _) => cone(map, user.pos, aim, length),
        (Shape::Ball { range: 0, radius }, _) => ball(map, user.pos, radius).split_off(1),
        (Shape::Ball { radius, .. }, _) => ball(map, aim, radius),
        (Shape::Chain { jumps, .. }, _) => chain(view, aim, jumps),
        _ => vec![aim],
    };
    let hits = if shape.is_for_friends() { Hits::Everyone } else { hits };
    on_tiles(view, user, tiles, hits)
}

/// Everything within `radius` of a tile.
pub fn around(view: View<'_>, user: &Actor, centre: Pos, radius: u8, hits: Hits) -> Area {
    let tiles = match view.arena() {
        Arena::Grid(world) => ball(&world.map, centre, radius),
        Arena::Ranks(world) => ranks::around(world, centre).iter().map(|it| it.pos).collect(),
    };
    on_tiles(view, user, tiles, hits)
}

fn on_tiles(view: View<'_>, user: &Actor, tiles: Vec<Pos>, hits: Hits) -> Area {
    let is_hit = |other: &&Actor| match hits {
        Hits::Foes => other.side.opposes(user.side),
        Hits::Friends => other.side == user.side,
        Hits::Others => other.side != Side::Neutral && other.id != user.id,
        Hits::Everyone => other.side != Side::Neutral || other.id == user.id,
    };
    let creatures = tiles.iter().filter_map(|&pos| view.world.map.actor_at(pos)).filter(is_hit);
    Area { creatures: creatures.map(|it| it.id).collect(), tiles }
}

/// The tiles that an announced ability will strike.
pub fn marked(view: View<'_>, foe: &Actor) -> Vec<Pos> {
    let Some(wind_up) = foe.wind_up else { return Vec::new() };
    match wind_up.aim {
        Some(aim) => of(view, foe, wound_up(view.content, wind_up).aim, aim, Hits::Everyone).tiles,
        None if view.arena().has_tiles() => reach::covered(view, foe).collect(),
        None => {
            let targets = view.arena().targets(foe, reach::weapon_range(view, foe));
            targets.iter().map(|it| it.pos).collect()
        }
    }
}

pub fn is_wall(map: &Map, pos: Pos) -> bool {
    map.tile_flags(pos).intersects(TileFlags::OPAQUE | TileFlags::LOCKED)
        && map.tile_flags(pos).intersects(TileFlags::BLOCKING)
}

/// Whether something thrown from one tile gets to the other. It flies over creatures and grass.
pub fn is_open_between(map: &Map, from: Pos, to: Pos) -> bool {
    clear_line(from, to, |pos| is_wall(map, pos)).is_ok()
}

/// From beside `from`, through `toward` and on. A wall that stops it is its last tile.
pub fn line(map: &Map, from: Pos, toward: Pos, length: u8) -> Vec<Pos> {
    let steps = from.distance(toward) as i32;
    let mut tiles = Vec::new();
    for step in (1..=i32::from(length.min(LONGEST_REACH))).take_while(|_| steps > 0) {
        let along = |start: i32, end: i32| {
            let offset = end - start;
            start + offset.signum() * ((2 * offset.abs() * step + steps) / (2 * steps))
        };
        let tile = Pos::new(along(from.x, toward.x), along(from.y, toward.y));
        tiles.push(tile);
        if is_wall(map, tile) {
            break;
        }
    }
    tiles
}

/// A quarter circle.
fn cone(map: &Map, from: Pos, toward: Pos, length: u8) -> Vec<Pos> {
    let is_ahead = |pos: &Pos| {
        let along = (pos.x - from.x) * (toward.x - from.x) + (pos.y - from.y) * (toward.y - from.y);
        let across =
            (pos.x - from.x) * (toward.y - from.y) - (pos.y - from.y) * (toward.x - from.x);
        along > 0 && across.abs() <= along
    };
    let mut tiles = Vec::from_iter(ball(map, from, length).into_iter().filter(is_ahead));
    tiles.sort_by_key(|&pos| (pos.distance(from), pos != toward));
    tiles
}

/// The centre comes first.
fn ball(map: &Map, centre: Pos, radius: u8) -> Vec<Pos> {
    let radius = radius.min(LONGEST_REACH);
    let farthest = u64::from(radius) * (u64::from(radius) + 1);
    let rings = (1..=radius.into()).flat_map(|radius| centre.ring(radius));
    let rest = rings.filter(|&pos| {
        pos.crow_distance(centre) <= farthest
            && map.size().contains(pos)
            && is_open_between(map, centre, pos)
    });
    std::iter::once(centre).chain(rest).collect()
}

fn chain(view: View<'_>, first: Pos, jumps: u8) -> Vec<Pos> {
    let map = &view.world.map;
    let side = map.actor_at(first).map(|it| it.side);
    let mut tiles = vec![first];
    let mut last = first;
    for _ in 0..jumps {
        let is_next = |&pos: &Pos| {
            !tiles.contains(&pos)
                && map.actor_at(pos).is_some_and(|it| Some(it.side) == side)
                && is_open_between(map, last, pos)
        };
        let mut near = (1..=CHAIN_JUMP as i32).flat_map(|radius| last.ring(radius));
        let Some(next) = near.find(is_next) else { break };
        tiles.push(next);
        last = next;
    }
    tiles
}
