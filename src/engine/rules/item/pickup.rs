//! Items coming to the player. Some work at once, and so lead back to effects.

use super::capacity;
use super::items::{announce_weapon, resting_place, some};
use crate::engine::rules::Context;
use crate::engine::rules::ability::effect;
use crate::engine::world::{ActorId, EventKind, GroundItem, Provenance, Stack, Tone};

/// Adds to the player's pack. What finds no room falls at their feet.
pub fn receive(context: &mut Context<'_>, stack: Stack) {
    let content = context.content;
    let me = context.world.player();
    let def = &content.items[stack.item];
    let feet = me.pos;
    let was_armed = me.pack.wielded().is_some();
    if def.on_touch {
        // Past any meter's worth, more of the same would only take time.
        return (0..stack.count.min(100))
            .for_each(|_| effect::apply(context, &def.effects, ActorId::PLAYER, feet));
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
        context.tell(
            Tone::Warning,
            format!("Your pack is full. At your feet: {}.", some(content, &rest)),
        );
    }
}

/// Fresh food and power-ups work as the player steps on them.
pub fn touch_underfoot(context: &mut Context<'_>) {
    let content = context.content;
    let feet = context.world.player().pos;
    let works = |lying: &GroundItem| content.items[lying.stack.item].on_touch;
    if !context.world.map.items_at(feet).iter().any(works) {
        return;
    }
    for lying in context.world.map.take(feet, works) {
        context.world.map.spent.extend(lying.placement());
        let text = format!("You find {}.", some(content, &lying.stack));
        context.report(EventKind::Use { item: lying.stack.item }, Tone::Good, text);
        receive(context, lying.stack);
    }
}
