//! Lines of fire on the grid, and the tiles that a foe can strike.

use crate::content::TileFlags;
use crate::engine::rules::{View, combat};
use crate::engine::world::{Actor, Map};
use crate::grid::{Pos, clear_line};

/// The tiles that a shot crosses. Walls stop it, and so does anyone who is not on the shooter's side.
pub fn line_of_fire(map: &Map, me: &Actor, to: Pos) -> Result<Vec<Pos>, Pos> {
    clear_line(me.pos, to, |pos| {
        map.tile_flags(pos).intersects(TileFlags::OPAQUE | TileFlags::LOCKED)
            || map.actor_at(pos).is_some_and(|other| other.side != me.side)
    })
}

/// The player's line of fire, judged only by what they have seen.
pub fn supposed_line_of_fire(view: View<'_>, to: Pos) -> Result<Vec<Pos>, Pos> {
    let known = view.world.map.known();
    let me = view.world.player();
    clear_line(me.pos, to, |pos| {
        known.supposed_tile_flags(pos).intersects(TileFlags::OPAQUE | TileFlags::LOCKED)
            || view.known_actor_at(pos).is_some_and(|other| other.side != me.side)
    })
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
        foe.wind_up.is_some() && foe.side.opposes(me.side) && view.arena().threatens(view, foe, me)
    };
    world.sees(me.pos) && world.actors_in_view().into_iter().any(is_threat)
}

/// The tiles that `foe` covers.
pub fn covered<'a>(view: View<'a>, foe: &'a Actor) -> impl Iterator<Item = Pos> + 'a {
    let range = weapon_range(view, foe).clamp(1, view.content.rules.sight.max(1).into()) as i32;
    let near = (1..=range).flat_map(|radius| foe.pos.ring(radius));
    near.filter(move |&pos| covers(view, foe, pos))
}
