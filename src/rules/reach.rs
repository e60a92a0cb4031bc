//! Who can be struck, shot or cast at from where. In a battle, every fighter can.

use super::{Scene, battle, combat};
use crate::content::Traits;
use crate::grid::{Pos, clear_line};
use crate::world::Actor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Distance,
    Darkness,
    /// Something on this tile is in the line of fire.
    At(Pos),
}

/// The tiles that a shot crosses. Walls stop it, and so does anyone who is not on the shooter's side.
pub fn line_of_fire(scene: Scene<'_>, me: &Actor, to: Pos) -> Result<Vec<Pos>, Pos> {
    let map = &scene.world.map;
    clear_line(me.pos, to, |pos| {
        map.traits(pos).any(Traits::OPAQUE.with(Traits::LOCKED))
            || map.actor_at(pos).is_some_and(|other| other.side != me.side)
    })
}

/// The player's line of fire, for all that they know.
pub fn supposed_line_of_fire(scene: Scene<'_>, to: Pos) -> Result<Vec<Pos>, Pos> {
    let known = scene.world.map.known();
    let me = scene.world.player();
    clear_line(me.pos, to, |pos| {
        known.supposed_traits(pos).any(Traits::OPAQUE.with(Traits::LOCKED))
            || scene.known_actor_at(pos).is_some_and(|other| other.side != me.side)
    })
}

pub fn check(scene: Scene<'_>, me: &Actor, other: &Actor, range: u32) -> Result<(), Obstacle> {
    if scene.world.battle.is_some() {
        return battle::is_standing(scene.world, other).then_some(()).ok_or(Obstacle::Distance);
    }
    match me.pos.distance(other.pos) {
        0 | 1 => Ok(()),
        distance if distance > range => Err(Obstacle::Distance),
        // Nobody shoots, or is shot, out of the player's sight.
        _ if !scene.world.sees(me.pos) || !scene.world.sees(other.pos) => Err(Obstacle::Darkness),
        _ => line_of_fire(scene, me, other.pos).map(drop).map_err(Obstacle::At),
    }
}

/// Everyone else who might be in range, nearest first, then topmost. Some may be behind cover.
pub fn around<'a>(scene: Scene<'a>, me: &Actor, range: u32) -> Vec<&'a Actor> {
    let world = scene.world;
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

pub fn foes<'a>(scene: Scene<'a>, me: &Actor, range: u32) -> Vec<&'a Actor> {
    let mut foes = around(scene, me, range);
    foes.retain(|other| other.side.opposes(me.side) && check(scene, me, other, range).is_ok());
    foes
}

/// How far `me` strikes or shoots with what it holds.
#[inline]
pub fn weapon_range(scene: Scene<'_>, me: &Actor) -> u32 {
    combat::arms(scene.content, me, me.pack.wielded()).range
}

/// Whether `foe` could strike or shoot at someone on `pos`, from where it stands.
pub fn covers(scene: Scene<'_>, foe: &Actor, pos: Pos) -> bool {
    let gap = foe.pos.distance(pos);
    let is_wall = |tile| scene.world.map.traits(tile).any(Traits::OPAQUE.with(Traits::LOCKED));
    gap <= 1 || gap <= weapon_range(scene, foe) && clear_line(foe.pos, pos, is_wall).is_ok()
}

/// Whether a foe who could reach `me` has wound up a heavy blow. Only those in sight count.
pub fn is_threatened(scene: Scene<'_>, me: &Actor) -> bool {
    let world = scene.world;
    let is_threat = |foe: &Actor| {
        foe.poise.is_some()
            && foe.side.opposes(me.side)
            && (world.battle.is_some() || covers(scene, foe, me.pos))
    };
    world.sees(me.pos) && world.actors_in_view().into_iter().any(is_threat)
}

/// The tiles that `foe` covers.
pub fn covered<'a>(scene: Scene<'a>, foe: &'a Actor) -> impl Iterator<Item = Pos> + 'a {
    let range = weapon_range(scene, foe).clamp(1, scene.content.rules.sight.max(1).into()) as i32;
    let near = (1..=range).flat_map(|radius| foe.pos.ring(radius));
    near.filter(move |&pos| covers(scene, foe, pos))
}
