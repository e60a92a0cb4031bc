//! Items coming to the player. Some work at once, and so lead back to effects.

use super::capacity;
use super::items::{announce_weapon, resting_place};
use crate::content::ItemId;
use crate::engine::rules::ability::effect;
use crate::engine::rules::{Context, View};
use crate::engine::world::{ActorId, EventKind, GroundItem, ItemNotice, Provenance, Stack};

/// Adds to the player's pack. What finds no room falls at their feet.
pub fn receive(context: &mut Context<'_>, stack: Stack) {
    let content = context.content;
    let me = context.world.player();
    let def = &content.items[stack.item];
    let feet = me.pos;
    let was_armed = me.pack.wielded().is_some();
    if def.on_touch {
        // More than 100 could not add anything, and a huge stack would hang the game.
        for _ in 0..stack.count.min(100) {
            effect::apply(context, &def.effects, ActorId::PLAYER, feet);
        }
        return;
    }
    let count = capacity::fitting_count(content, &me.pack, stack);
    if let Some(pack) =
        capacity::with(content, &me.pack, Stack { count, ..stack }).ok().filter(|_| count > 0)
    {
        context.world.player_mut().pack = pack;
    }
    if !was_armed && context.world.player().pack.wielded().is_some() {
        announce_weapon(context, ActorId::PLAYER);
    }
    if count < stack.count {
        let rest = Stack { count: stack.count - count, ..stack };
        let pos = resting_place(context.world, feet);
        context.world.map.put(pos, rest, Provenance::Dropped);
        context.report(ItemNotice::Overflowed(rest));
    }
}

/// Whether an item opens a lock of this map, and is carried already. No lock uses up its key.
pub fn is_spare_key(view: View<'_>, item: ItemId) -> bool {
    let mut locks = view.world.map.plan().terrains.iter().filter_map(|terrain| terrain.lock());
    view.content.items[item].essential
        && view.world.player().pack.carries(item)
        && locks.any(|lock| lock.key == item)
}

/// Fresh food and power-ups work as the player steps on them.
pub fn touch_underfoot(context: &mut Context<'_>) {
    let content = context.content;
    let feet = context.world.player().pos;
    let works = |item: &GroundItem| content.items[item.stack.item].on_touch;
    if !context.world.map.items_at(feet).iter().any(works) {
        return;
    }
    for item in context.world.map.take(feet, works) {
        context.world.map.spent.extend(item.placement());
        context.report(EventKind::Use { item: item.stack.item, stack: item.stack, by: None });
        receive(context, item.stack);
    }
}
