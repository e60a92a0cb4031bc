//! Items coming to the player. Some work at once, and so lead back to effects.

use super::items::{announce_weapon, resting_place, some};
use super::{Stage, effect, stowage};
use crate::world::{ActorId, Happening, Lying, Provenance, Stack, Tone};

/// Adds to the player's pack. What finds no room falls at their feet.
pub fn receive(stage: &mut Stage<'_>, stack: Stack) {
    let (content, me) = (stage.content, stage.world.player());
    let (def, feet, was_armed) = (&content.items[stack.item], me.pos, me.pack.wielded().is_some());
    if def.on_touch {
        // Past any meter's worth, more of the same would only take time.
        return (0..stack.count.min(100))
            .for_each(|_| effect::apply(stage, &def.effects, ActorId::PLAYER, feet));
    }
    let count = stowage::fitting_count(content, &me.pack, stack);
    if let Some(pack) =
        stowage::with(content, &me.pack, Stack { count, ..stack }).ok().filter(|_| count > 0)
    {
        stage.world.player_mut().pack = pack;
    }
    if !was_armed && stage.world.player().pack.wielded().is_some() {
        announce_weapon(stage, ActorId::PLAYER);
    }
    if count < stack.count {
        let rest = Stack { count: stack.count - count, ..stack };
        let pos = resting_place(stage.world, feet);
        stage.world.map.put(pos, rest, Provenance::Dropped);
        stage.tell(
            Tone::Warning,
            format!("Your pack is full. At your feet: {}.", some(content, &rest)),
        );
    }
}

/// Fresh food and power-ups work as the player steps on them.
pub fn touch_underfoot(stage: &mut Stage<'_>) {
    let (content, feet) = (stage.content, stage.world.player().pos);
    let works = |lying: &Lying| content.items[lying.stack.item].on_touch;
    if !stage.world.map.items_at(feet).iter().any(works) {
        return;
    }
    for lying in stage.world.map.take(feet, works) {
        stage.world.map.spent.extend(lying.placement());
        let text = format!("You find {}.", some(content, &lying.stack));
        stage.report(Happening::Use { item: lying.stack.item }, Tone::Good, text);
        receive(stage, lying.stack);
    }
}
