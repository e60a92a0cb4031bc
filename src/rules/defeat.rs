//! What a fall leaves behind.

use super::{Stage, effect, items};
use crate::content::{CreatureId, Library};
use crate::grid::Pos;
use crate::world::{ActorId, Cause, Happening, Provenance, Stack, Tone};

/// Fells an actor. The player's fall is only noted: whatever else the same action does comes first.
pub fn fall(stage: &mut Stage<'_>, id: ActorId, cause: Cause) {
    if id.is_player() {
        stage.actor(id).hp.lose(u32::MAX);
        stage.world.fallen.get_or_insert(cause);
        return;
    }
    let Some(actor) = stage.world.map.remove_actor(id) else { return };
    let (kind, pos, content) = (actor.kind, actor.pos, stage.content);
    let def = &content.creatures[kind];
    stage.world.map.spent.extend(actor.placement());
    let what = Happening::Death { kind, x: pos.x, y: pos.y, cause, is_player: false };
    if let Cause::Ground(ground) = cause {
        let text = || format!("{} is lost to the {}.", def.the(), content.grounds[ground].name);
        stage.witness(pos, what, Tone::Minor, |_| text());
    } else {
        stage.witness(pos, what, Tone::Good, |_| format!("{} falls.", def.the()));
    }
    effect::apply(stage, &def.on_defeat, ActorId::PLAYER, pos);
    if !matches!(cause, Cause::Ground(_)) {
        drop_loot(stage, kind, pos);
    }
}

fn drop_loot(stage: &mut Stage<'_>, from: CreatureId, pos: Pos) {
    let content = stage.content;
    let def = &content.creatures[from];
    let runes =
        Some(Stack::new(content.rules.currency, def.runes.0)).filter(|runes| runes.count > 0);
    let won = def.drops.iter().filter(|drop| stage.dice.roll(drop.chance, drop.item, "drops"));
    let loot: Vec<Stack> =
        runes.into_iter().chain(won.map(|drop| Stack::new(drop.item, 1))).collect();
    let pos = items::resting_place(stage.world, pos);
    for stack in loot {
        stage.world.map.put(pos, stack, Provenance::Dropped);
        let what = Happening::Loot { from, item: stack.item, amount: stack.count };
        stage.witness(pos, what, Tone::Plain, |_| {
            format!("{} leaves {}.", def.the(), items::some(content, &stack))
        });
    }
}

/// Completes "You were …".
pub fn describe(content: &Library, cause: Cause) -> String {
    match cause {
        Cause::Creature(kind) => format!("slain by {}", content.creatures[kind].a()),
        Cause::Ground(ground) => format!("swallowed by the {}", content.grounds[ground].name),
        Cause::OwnBlow => "crushed by your own blow".to_owned(),
        Cause::Decree => "struck down from outside the dream".to_owned(),
    }
}
