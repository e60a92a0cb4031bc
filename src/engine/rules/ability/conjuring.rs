//! Creatures that effects bring into being, or turn into others.

use crate::content::{CreatureId, Side, Ticks, TileFlags};
use crate::engine::rules::Context;
use crate::engine::rules::combat::{battle, birth};
use crate::engine::world::{Actor, ActorId, Meter, Origin};
use crate::grid::{DistanceField, Pos};

/// The most creatures on one map that effects may create.
const MOST_CONJURED: usize = 64;

/// Brings a creature onto the free tile that is fewest steps from `near`, if there is one close by.
pub fn conjure(context: &mut Context<'_>, kind: CreatureId, near: Pos) -> Option<ActorId> {
    const FARTHEST: u32 = 6;
    let map = &context.world.map;
    let def = &context.content.creatures[kind];
    let conjured =
        map.actors.iter().filter(|actor| actor.origin == Origin::Conjured && !actor.is_calmed);
    if def.side == Side::Party
        || conjured.count() >= MOST_CONJURED
        || !battle::has_room_for_a_foe(context.world)
    {
        return None;
    }
    let is_open = |pos: Pos| map.is_safe(pos) && pos.distance(near) < FARTHEST;
    let pos = DistanceField::from_source(map.size(), near)
        .nearest(is_open, |pos| map.is_free(pos, TileFlags::shunned_by(def) | TileFlags::UNSAFE))?;
    Some(context.spawn(kind, pos, Origin::Conjured))
}

/// Turns an actor into another creature with the same share of HP. Its placement counts as spent.
pub fn morph(context: &mut Context<'_>, who: ActorId, kind: CreatureId) {
    let content = context.content;
    let old = context.view().actor(who);
    if old.side == Side::Party || content.creatures[kind].side != old.side {
        return;
    }
    let placement = old.placement();
    let depth = context.world.map.plan().setting.level;
    let origin = placement.map_or(old.origin, |_| Origin::Conjured);
    let new = birth::create(content, who, kind, old.pos, origin, depth);
    let left = u64::from(new.hp.max()) * u64::from(old.hp.now()) / u64::from(old.hp.max().max(1));
    let new = Actor {
        hp: Meter::new((left as u32).max(1), new.hp.max()),
        busy: old.busy,
        target: old.target,
        ..new
    };
    context.world.map.spent.extend(placement);
    context.world.map.transform(new);
}

/// An enemy becomes two, which share its HP. The new one is worth nothing, and waits a turn.
pub fn split(context: &mut Context<'_>, who: ActorId) {
    let old = context.view().actor(who).clone();
    let half = old.hp.now() / 2;
    let has_room = old.is_hostile() && half > 0;
    let Some(id) = has_room.then(|| conjure(context, old.kind, old.pos)).flatten() else { return };
    context.actor(who).hp.lose(half);
    let new = context.actor(id);
    new.hp = Meter::full(half);
    new.target = old.target;
    new.busy = Ticks::TURN;
    new.is_worthless = true;
    battle::join(context, id);
}
