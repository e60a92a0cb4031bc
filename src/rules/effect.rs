//! Carries out the effects that content asks for.

use super::{Stage, items, weather};
use crate::content::{Effect, FlagId, Library, TerrainSpec, Traits};
use crate::grid::{Pos, cheapest_path};
use crate::world::{ActorId, Happening, Meter, Stack, Tone};

/// `who` is the one affected, and `at` the tile on which it happens.
pub fn apply(stage: &mut Stage<'_>, effects: &[Effect], who: ActorId, at: Pos) {
    for effect in effects {
        match effect {
            Effect::Heal(share) => {
                let gained = stage.actor(who).hp.gain_share(*share);
                stage.tell(Tone::Good, format!("You regain {gained} HP."));
            }
            Effect::Refresh(share) => {
                let gained = stage.actor(who).stamina.gain_share(*share);
                stage.tell(Tone::Good, format!("You regain {gained} stamina."));
            }
            Effect::RaiseMaxHp(amount) => {
                stage.actor(who).hp.raise_max(*amount);
                stage.tell(Tone::Good, format!("Your maximum HP rises by {amount}."));
            }
            Effect::Give(gift) if gift.amount == 0 => {}
            Effect::Give(gift) => {
                let stack = Stack::new(gift.item, gift.amount);
                stage.tell(
                    Tone::Good,
                    format!("You receive {}.", items::some(stage.content, &stack)),
                );
                items::receive(stage, who, stack);
            }
            Effect::SetFlag(flag) => set_flag(stage, *flag),
            Effect::Tell(text) => stage.tell(Tone::Story, &**text),
            Effect::Show(id) => {
                let scene = &stage.content.scenes[*id];
                let paragraphs: Vec<&str> = scene.text.iter().map(|text| &**text).collect();
                let text = format!("{}. {}", scene.title, paragraphs.join(" "));
                stage.report(Happening::Scene { id: *id }, Tone::Story, text);
            }
            Effect::Become(spec) => become_terrain(stage, at, spec),
        }
    }
}

pub fn set_flag(stage: &mut Stage<'_>, id: FlagId) {
    let before = weather::now(stage.scene());
    if stage.world.flags.insert(id) {
        stage.emit(Happening::Flag { id });
        weather::announce_change(stage, before);
        if stage.content.map(stage.world.home.map).is_ok_and(|start| start.goal == Some(id)) {
            stage.world.has_won = true;
            stage.report(
                Happening::Won,
                Tone::Story,
                "THE END. You have done what you came to do.",
            );
        }
    }
}

/// What effects would do for someone with these meters, in a few words each.
pub fn describe(content: &Library, effects: &[Effect], hp: Meter, stamina: Meter) -> Vec<String> {
    let words = |effect: &Effect| match effect {
        Effect::Heal(share) => Some(format!("+{} HP", hp.share(*share))),
        Effect::Refresh(share) => Some(format!("+{} stamina", stamina.share(*share))),
        Effect::RaiseMaxHp(amount) => Some(format!("+{amount} maximum HP")),
        Effect::Give(gift) => {
            Some(format!("gives {}", items::some(content, &Stack::new(gift.item, gift.amount))))
        }
        Effect::SetFlag(_) | Effect::Tell(_) | Effect::Show(_) | Effect::Become(_) => None,
    };
    effects.iter().filter_map(words).collect()
}

fn become_terrain(stage: &mut Stage<'_>, at: Pos, spec: &TerrainSpec) {
    let content = stage.content;
    stage.world.map.alter(at, spec.clone(), &content.grounds[spec.ground]);
    if stage.world.map.traits(at).any(Traits::GATE) {
        open_a_way(stage, at);
    }
    // Whoever and whatever can no longer be on the tile is moved off it.
    let world = &mut *stage.world;
    if let Some(actor) = world.map.actor_at(at) {
        let (id, shunned) = (actor.id, Traits::shunned_by(&content.creatures[actor.kind]));
        if let Some(tile) =
            world.map.nearest_free(at, shunned).filter(|_| world.map.traits(at).any(shunned))
        {
            world.map.move_actor(id, tile);
        }
    }
    stage.look_around();
    let beside = items::resting_place(stage.world, at);
    for lying in stage.world.map.take(at, |_| true) {
        stage.world.map.put(beside, lying.stack, lying.from);
    }
}

/// Fills in as little deadly ground as will join `gate` to where the player stands.
fn open_a_way(stage: &mut Stage<'_>, gate: Pos) {
    const FILLING: u32 = 1000;
    let (map, player) = (&stage.world.map, stage.world.last_safe);
    let cost = |pos| match map.traits(pos) {
        traits if traits.any(Traits::SOLID) => None,
        traits if traits.any(Traits::DEADLY) => Some(FILLING),
        _ => Some(1),
    };
    let way =
        cheapest_path(map.size(), gate, cost, |pos| pos.distance(player), |pos| pos == player);
    let ground = stage.content.rules.open_ground;
    for pos in way.unwrap_or_default() {
        if stage.world.map.traits(pos).any(Traits::DEADLY) {
            let spec = TerrainSpec { ground, capabilities: Vec::new() };
            stage.world.map.alter(pos, spec, &stage.content.grounds[ground]);
        }
    }
}
