//! What a creature does while a status has taken its choices from it.

use super::{AiContext, Behaviour, wander};
use crate::content::{Quality, Side, TileFlags};
use crate::engine::action::{AnyAction, Strike, Stunned, Wait, Walk};
use crate::engine::rules::View;
use crate::engine::rules::ability::modifier;
use crate::engine::world::Actor;

/// How far a charmed creature goes to get at one of its own.
const CHARMED_RANGE: u32 = 6;

/// `None` if it may decide for itself.
pub fn forced(me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
    let control = modifier::control(view, me).filter(|&it| it != Quality::Rooted)?;
    let can_walk =
        view.arena().has_tiles() && !me.is_fixture && !modifier::is(view, me, Quality::Rooted);
    let action = match control {
        Quality::Stunned => Some(Stunned.into()),
        Quality::Afraid if can_walk => wander::Flee.choose(me, view, ai),
        Quality::Confused => stumble(me, view, ai, can_walk),
        Quality::Charmed => turn_on_friends(me, view, ai, can_walk),
        _ => None,
    };
    Some(action.unwrap_or(Wait.into()))
}

/// A step or a blow in any direction, at whoever or whatever is there.
fn stumble(
    me: &Actor,
    view: View<'_>,
    ai: &mut AiContext<'_>,
    can_walk: bool,
) -> Option<AnyAction> {
    let map = &view.world.map;
    let mut tiles: Vec<_> = view.arena().in_range(me, 1).iter().map(|it| it.pos).collect();
    if can_walk {
        tiles.extend(
            me.pos.neighbours().filter(|&pos| map.is_free(pos, TileFlags::barring(me.side))),
        );
    }
    let pos = *ai.dice.pick(&tiles)?;
    match map.actor_at(pos) {
        Some(other) if other.side == Side::Neutral || !view.def(me).attacks() => None,
        Some(other) => Some(Strike(other.id).into()),
        None => Some(Walk(pos).into()),
    }
}

fn turn_on_friends(
    me: &Actor,
    view: View<'_>,
    ai: &mut AiContext<'_>,
    can_walk: bool,
) -> Option<AnyAction> {
    let map = &view.world.map;
    let is_friend = |it: &&Actor| it.side == me.side && it.id != me.id;
    if let Some(friend) = view.arena().in_range(me, 1).into_iter().find(is_friend) {
        return view.def(me).attacks().then(|| Strike(friend.id).into());
    }
    let near = (2..=CHARMED_RANGE as i32).flat_map(|radius| me.pos.ring(radius));
    let friend = near.filter_map(|pos| map.actor_at(pos)).find(is_friend).filter(|_| can_walk)?;
    super::follow::step_toward(me, view, ai, friend.pos, 1)
}
