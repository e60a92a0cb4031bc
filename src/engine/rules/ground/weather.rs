//! Each map's climate keeps its own clock, which runs only while the player is there.

use crate::content::{Chance, CreatureId, Percent, Phase, PhaseId};
use crate::engine::rules::{Context, View};
use crate::engine::world::EventKind;

/// The phase on the player's map, and how many turns it has left if another follows it. `None` is
/// clear weather.
#[inline]
pub fn forecast(view: View<'_>) -> Option<(&Phase, Option<u32>)> {
    let climate = &view.content.climates[view.world.map.plan().weather?];
    let clock = view.world.map.weather_clock;
    let turns = climate.turns.get();
    let nth = ((clock / turns) as usize).checked_rem(climate.phases.len())?;
    let left = (climate.phases.len() > 1).then(|| turns - clock % turns);
    view.holds(&climate.when).then(|| (&climate.phases[nth], left))
}

#[inline]
pub fn phase(view: View<'_>) -> Option<&Phase> {
    forecast(view).map(|(phase, _)| phase)
}

pub fn now(view: View<'_>) -> Option<PhaseId> {
    phase(view).map(|phase| phase.id)
}

/// As scripts and screens name it.
pub fn name(view: View<'_>) -> PhaseId {
    now(view).unwrap_or_else(|| PhaseId::new("clear"))
}

#[inline]
pub fn spawn_chance(view: View<'_>, kind: CreatureId, plain: Chance) -> Chance {
    let scale = phase(view).and_then(|phase| phase.spawns.get(kind));
    scale.map_or(plain, |scale| Chance::capped(scale.of(plain.percent())))
}

pub fn damage_scale(view: View<'_>, kind: CreatureId) -> Percent {
    phase(view).and_then(|phase| phase.damage.get(kind)).copied().unwrap_or(Percent::WHOLE)
}

pub fn tick(context: &mut Context<'_>) {
    let Some(phase) = phase(context.view()) else { return };
    let before = Some(phase.id);
    let heals = phase.heals.clone();
    if !heals.0.is_empty() {
        for actor in context.world.map.actors.iter_mut() {
            actor.hp.gain(heals.get(actor.kind).copied().unwrap_or(0));
        }
    }
    context.world.map.weather_clock = context.world.map.weather_clock.wrapping_add(1);
    announce_change(context, before);
}

pub fn announce_change(context: &mut Context<'_>, before: Option<PhaseId>) {
    let view = context.view();
    if now(view) != before {
        let text = phase(view).map(|phase| phase.text.clone());
        context.report(EventKind::Weather { now: name(view), text });
    }
}
