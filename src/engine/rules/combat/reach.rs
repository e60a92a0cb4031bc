//! Who can be struck, shot or cast at from where. In a battle, every fighter can.

use super::battle;
use crate::content::TileFlags;
use crate::engine::rules::{View, combat};
use crate::engine::world::Actor;
use crate::grid::{Pos, clear_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Distance,
    Darkness,
    /// Something on this tile is in the line of fire.
    At(Pos),
}

/// The tiles that a shot crosses. Walls stop it, and so does anyone who is not on the shooter's side.
pub fn line_of_fire(view: View<'_>, me: &Actor, to: Pos) -> Result<Vec<Pos>, Pos> {
    let map = &view.world.map;
    clear_line(me.pos, to, |pos| {
        map.tile_flags(pos).intersects(TileFlags::OPAQUE | TileFlags::LOCKED)
            || map.actor_at(pos).is_some_and(|other| other.side != me.side)
    })
}

/// The player's line of fire, for all that they know.
pub fn supposed_line_of_fire(view: View<'_>, to: Pos) -> Result<Vec<Pos>, Pos> {
    let known = view.world.map.known();
    let me = view.world.player();
    clear_line(me.pos, to, |pos| {
        known.supposed_tile_flags(pos).intersects(TileFlags::OPAQUE | TileFlags::LOCKED)
            || view.known_actor_at(pos).is_some_and(|other| other.side != me.side)
    })
}

pub fn check(view: View<'_>, me: &Actor, other: &Actor, range: u32) -> Result<(), Obstacle> {
    if view.world.battle.is_some() {
        return battle::is_standing(view.world, other).then_some(()).ok_or(Obstacle::Distance);
    }
    match me.pos.distance(other.pos) {
        0 | 1 => Ok(()),
        distance if distance > range => Err(Obstacle::Distance),
        // Nobody shoots, or is shot, out of the player's sight.
        _ if !view.world.sees(me.pos) || !view.world.sees(other.pos) => Err(Obstacle::Darkness),
        _ => line_of_fire(view, me, other.pos).map(drop).map_err(Obstacle::At),
    }
}

/// Everyone else who might be in range, nearest first, then topmost. Some may be behind cover.
pub fn around<'a>(view: View<'a>, me: &Actor, range: u32) -> Vec<&'a Actor> {
    let world = view.world;
    let mut others: Vec<&Actor> = match range {
        _ if world.battle.is_some() => {
            return battle::standing(world).filter(|it| it.id != me.id).collect();
        }
        0 | 1 => world.map.actors_beside(me.pos).collect(),
        _ if me.is_hostile() => world.company().collect(),
        _ => world.actors_in_view().into_iter().chain([world.player()]).collect(),
    };
    others.retain(|other| other.id != me.id && other.pos.distance(me.pos) <= range.max(1));
    others.sort_by_key(|other| (other.pos.distance(me.pos), other.pos));
    others
}

pub fn foes<'a>(view: View<'a>, me: &Actor, range: u32) -> Vec<&'a Actor> {
    let mut foes = around(view, me, range);
    foes.retain(|other| other.side.opposes(me.side) && check(view, me, other, range).is_ok());
    foes
}

/// How far `me` strikes or shoots with what it holds.
#[inline]
pub fn weapon_range(view: View<'_>, me: &Actor) -> u32 {
    combat::arms(view.content, me, me.pack.wielded()).range
}

/// Whether `foe` could strike or shoot at someone on `pos`, from where it stands.
pub fn covers(view: View<'_>, foe: &Actor, pos: Pos) -> bool {
    let gap = foe.pos.distance(pos);
    let is_wall =
        |tile| view.world.map.tile_flags(tile).intersects(TileFlags::OPAQUE | TileFlags::LOCKED);
    gap <= 1 || gap <= weapon_range(view, foe) && clear_line(foe.pos, pos, is_wall).is_ok()
}

/// Whether a foe who could reach `me` has wound up a heavy blow. Only those in sight count.
pub fn is_threatened(view: View<'_>, me: &Actor) -> bool {
    let world = view.world;
    let is_threat = |foe: &Actor| {
        foe.wind_up.is_some()
            && foe.side.opposes(me.side)
            && (world.battle.is_some() || covers(view, foe, me.pos))
    };
    world.sees(me.pos) && world.actors_in_view().into_iter().any(is_threat)
}

/// The tiles that `foe` covers.
pub fn covered<'a>(view: View<'a>, foe: &'a Actor) -> impl Iterator<Item = Pos> + 'a {
    let range = weapon_range(view, foe).clamp(1, view.content.rules.sight.max(1).into()) as i32;
    let near = (1..=range).flat_map(|radius| foe.pos.ring(radius));
    near.filter(move |&pos| covers(view, foe, pos))
}
