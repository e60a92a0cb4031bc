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
    let now = context.world.turn;
    let mut unrest = now.until(context.world.calm_at) + u64::from(figures.unrest_a_kill);
    // A hunt lasts long enough to cross the map, and ends soon after the killing does.
    if unrest > figures.unrest_borne.into() {
        unrest = u64::from(figures.unrest_borne) + 2 * u64::from(figures.unrest_a_kill);
    }
    context.world.calm_at = now.after(unrest);
    if !was_roused && is_roused(context.view()) {
        context.report(FightNotice::Roused(avenger));
    }
}

fn is_roused(view: View<'_>) -> bool {
    view.world.turn.until(view.world.calm_at) > view.content.figures.unrest_borne.into()
}

/// Whether it hunts the player now, however far off and out of sight they are.
#[inline]
pub fn is_avenging(view: View<'_>, actor: &Actor) -> bool {
    view.world.map.plan().setting.avenger == Some(actor.kind)
        && actor.is_hostile()
        && is_roused(view)
}
