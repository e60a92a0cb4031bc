//! Plain fighting, with which each trial goes on after its first move.

use crate::content::{Quality, TileFlags};
use crate::engine::action::{Aim, Command};
use crate::engine::rules::View;
use crate::engine::rules::ability::{area, modifier};
use crate::engine::rules::combat::awareness::Awareness;
use crate::engine::rules::combat::{self, reach};
use crate::engine::rules::ground::hazard;
use crate::engine::world::{Actor, ActorId};
use crate::grid::{DistanceField, Pos};

/// It looks no farther than this for a way to a foe.
const FARTHEST: u16 = 14;

/// The foes that it set out to defeat, and any other that has joined in.
pub fn opponents<'a>(view: View<'a>, foes: &'a [ActorId]) -> impl Iterator<Item = &'a Actor> {
    view.world.map.actors.iter().filter(move |it| {
        it.is_hostile()
            && (foes.contains(&it.id) || Awareness::of(view, it) == Awareness::Hunting)
            && !modifier::is_always(view, it, Quality::Deathless)
    })
}

/// Steps out of harm's way, or else strikes, or else closes in.
pub fn command(view: View<'_>, foes: &[ActorId]) -> Option<Command> {
    let me = view.world.player();
    let winding_up = view.world.map.actors.iter().filter(|it| it.wind_up.is_some());
    let marked = Vec::from_iter(winding_up.flat_map(|foe| area::marked(view, foe)));
    let is_clear = |pos: Pos| !marked.contains(&pos) && !hazard::hurts(view, me, pos);
    let strike = || blow(view, foes);
    if is_clear(me.pos) {
        return strike().or_else(|| approach(view, foes, is_clear));
    }
    let map = &view.world.map;
    let ways =
        me.pos.neighbours().filter(|&pos| map.is_free(pos, TileFlags::UNSAFE) && is_clear(pos));
    let dodge = ways.min_by_key(|&pos| combat::threats_at(view, me, pos).count().abs_diff(1));
    dodge.and_then(|pos| step(me, pos)).or_else(strike)
}

fn step(me: &Actor, to: Pos) -> Option<Command> {
    me.pos.direction_to(to).map(Command::Move)
}

/// At the foe in reach that will fall soonest.
pub fn blow(view: View<'_>, foes: &[ActorId]) -> Option<Command> {
    let me = view.world.player();
    let range = reach::weapon_range(view, me);
    let in_reach = opponents(view, foes).filter(|foe| {
        foe.pos.distance(me.pos) <= range && view.arena().reaches(me, foe, range).is_ok()
    });
    let blows_needed = |foe: &&Actor| {
        u64::from(foe.hp.now()) * 10_000 / combat::blow_at(view, me, foe).expected().max(1)
    };
    in_reach.min_by_key(blows_needed).map(|foe| Command::Attack(Aim::At(foe.pos)))
}

/// A step toward the nearest foe, onto a tile that `is_clear`.
pub fn approach(
    view: View<'_>,
    foes: &[ActorId],
    is_clear: impl Fn(Pos) -> bool,
) -> Option<Command> {
    let me = view.world.player();
    let map = &view.world.map;
    let mut field = DistanceField::around(me.pos, FARTHEST);
    let is_open =
        |pos| map.is_safe(pos) && map.actor_at(pos).is_none_or(Actor::makes_way) && is_clear(pos);
    let places = Vec::from_iter(opponents(view, foes).map(|foe| foe.pos));
    if places.is_empty() {
        return None;
    }
    let mut pos = field.nearest(is_open, |pos| places.contains(&pos))?;
    // The flood went out from the player, so the way is read back from its end.
    while let Some(steps @ 2..) = field.steps_from(pos) {
        let nearer = pos.neighbours().filter(|&it| field.steps_from(it) == Some(steps - 1));
        pos = nearer.min_by_key(|it| it.crow_distance(me.pos))?;
    }
    step(me, pos)
}
