//! Runs a map's `on_enter` when the player comes into the map, or into one of its rooms.

use std::collections::BTreeSet;

use crate::content::Entrance;
use crate::engine::rules::ability::effect;
use crate::engine::rules::{Context, View};
use crate::engine::world::{ActorId, EntranceId, OneOff};

/// To be called whenever the player may have moved.
pub fn settle(context: &mut Context<'_>) {
    let world = &*context.world;
    if world.map.plan().on_enter.is_empty() && world.mechanisms.inside.is_empty() {
        return;
    }
    let inside = inside(context.view());
    let before = std::mem::replace(&mut context.world.mechanisms.inside, inside.clone());
    for &id in inside.difference(&before) {
        let entrance = context.world.map.plan().on_enter[id.nth].clone();
        enter(context, id, &entrance);
    }
}

fn inside(view: View<'_>) -> BTreeSet<EntranceId> {
    let map = &view.world.map;
    let here = view.world.player().pos;
    let entrances = map.plan().on_enter.iter().enumerate();
    entrances
        .filter(|(_, it)| it.room.is_none_or(|room| map.plan().is_in_room(room, here)))
        .map(|(nth, _)| EntranceId { map: map.id, nth })
        .collect()
}

fn enter(context: &mut Context<'_>, id: EntranceId, entrance: &Entrance) {
    let one_off = OneOff::Entrance(id);
    let is_used = entrance.once && context.world.mechanisms.used.contains(&one_off);
    if is_used || context.world.has_stopped() || !context.rolls(&entrance.when) {
        return;
    }
    if entrance.once {
        context.world.mechanisms.used.insert(one_off);
    }
    let at = context.world.player().pos;
    effect::apply_secret(context, &entrance.effects, ActorId::PLAYER, at);
}
