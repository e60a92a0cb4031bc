//! Why killing spawned creatures over and over does not pay.

use crate::content::{CreatureId, Exp};
use crate::engine::rules::{Context, View};
use crate::engine::world::{Actor, FightNotice};

/// Counts the kill of a spawned or summoned creature, and returns what is left of its EXP.
pub fn count_kill(context: &mut Context<'_>, kind: CreatureId, full: Exp) -> Exp {
    let kills = context.world.spawn_kills.entry(kind).or_default();
    let earlier = *kills;
    *kills = earlier.saturating_add(1);
    stir(context, kind);
    let Some(paying) = context.content.figures.paying_spawns else { return full };
    if earlier.saturating_add(1) == paying && full.0 > 0 {
        context.report(FightNotice::NothingToLearn(kind));
    }
    let left = u64::from(paying.saturating_sub(earlier));
    Exp((u64::from(full.0) * left / u64::from(paying.max(1))) as u32)
}

/// Adds to the map's unrest. Killing an avenger adds none, or a hunt could never end.
fn stir(context: &mut Context<'_>, killed: CreatureId) {
    let avenger = context.world.map.plan().setting.avenger;
    let Some(avenger) = avenger.filter(|&it| it != killed) else { return };
    let was_roused = is_roused(context.view());
    let figures = &context.content.figures;
    context.world.unrest = context.world.unrest.saturating_add(1);
    if was_roused || context.world.unrest > figures.unrest_borne {
        context.world.unrest = 0;
        context.world.calm_at = context.world.turn.after(figures.hunt_turns.into());
    }
    if !was_roused && is_roused(context.view()) {
        context.report(FightNotice::Roused(avenger));
    }
}

fn is_roused(view: View<'_>) -> bool {
    view.world.turn < view.world.calm_at
}

/// Whether it hunts the player now, however far off and out of sight they are.
#[inline]
pub fn is_avenging(view: View<'_>, actor: &Actor) -> bool {
    view.world.map.plan().setting.avenger == Some(actor.kind)
        && actor.is_hostile()
        && is_roused(view)
}
