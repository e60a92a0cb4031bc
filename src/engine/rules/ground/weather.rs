//! Each map's climate keeps its own clock, which runs only while the player is there.

use crate::content::{Chance, CreatureId, Definitions, Percent, Phase, PhaseId};
use crate::engine::rules::{Context, View};
use crate::engine::world::{EventKind, Field};

/// How often the weather renews its fields. It does so as many tiles past the edge of sight.
const COVER_TURNS: u32 = 4;

/// What scripts and screens call it when no phase is on.
const CLEAR: &str = "clear";

/// The phase on the player's map, and how many turns it has left if another follows it. `None` is
/// clear weather.
#[inline]
pub fn forecast(view: View<'_>) -> Option<(&Phase, Option<u32>)> {
    if let Some(forced) = view.world.cheats.weather {
        return Some((all_phases(view.content).find(|phase| phase.id == forced)?, None));
    }
    let climate = &view.content.climates[view.world.map.plan().weather?];
    let length = |phase: &Phase| u64::from(phase.turns.unwrap_or(climate.turns).get());
    let round = climate.phases.iter().map(length).sum();
    let mut passed = u64::from(view.world.map.weather_clock).checked_rem(round)?;
    for phase in &climate.phases {
        if passed < length(phase) {
            let left = (climate.phases.len() > 1).then(|| (length(phase) - passed) as u32);
            return view.holds(&climate.when).then_some((phase, left));
        }
        passed -= length(phase);
    }
    None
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
    now(view).unwrap_or_else(|| PhaseId::new(CLEAR))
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
    cover(context);
    context.world.map.weather_clock = context.world.map.weather_clock.wrapping_add(1);
    announce_change(context, before);
}

/// Lays the phase's fields around the player. They fade by themselves once it is over.
fn cover(context: &mut Context<'_>) {
    let view = context.view();
    let is_due =
        view.world.map.weather_clock.is_multiple_of(COVER_TURNS) && view.world.battle.is_none();
    let Some(phase) = phase(view).filter(|it| is_due && !it.covers.0.is_empty()) else { return };
    let here = view.world.player().pos;
    let radius = i32::from(view.content.rules.sight) + COVER_TURNS as i32;
    let near = (1..=radius).flat_map(|radius| here.ring(radius)).chain([here]);
    let field_for = |pos| Some((pos, *phase.covers.get(view.world.map.ground(pos)?)?));
    for (pos, kind) in Vec::from_iter(near.filter_map(field_for)) {
        let field = Field { kind, turns: context.content.fields[kind].turns };
        context.world.map.put_field(context.content, pos, field);
    }
}

fn all_phases(content: &Definitions) -> impl Iterator<Item = &Phase> {
    content.climates.iter().flat_map(|(_, climate)| &climate.phases)
}

/// Every name that the weather may have.
pub fn names(content: &Definitions) -> impl Iterator<Item = PhaseId> {
    all_phases(content).map(|phase| phase.id).chain([PhaseId::new(CLEAR)])
}

pub fn exists(content: &Definitions, phase: PhaseId) -> bool {
    names(content).any(|known| known == phase)
}

/// Moves the map's climate on to the start of a phase. Weather that it lacks is held instead.
pub fn force(context: &mut Context<'_>, wanted: PhaseId) {
    let before = now(context.view());
    context.world.cheats.weather = None;
    if let Some(climate) = context.world.map.plan().weather {
        let climate = &context.content.climates[climate];
        let earlier = climate.phases.iter().take_while(|phase| phase.id != wanted);
        let lengths = earlier.map(|phase| phase.turns.unwrap_or(climate.turns).get());
        context.world.map.weather_clock = lengths.fold(0, u32::saturating_add);
    }
    if name(context.view()) != wanted {
        context.world.cheats.weather = Some(wanted);
    }
    announce_change(context, before);
}

pub fn announce_change(context: &mut Context<'_>, before: Option<PhaseId>) {
    let view = context.view();
    if now(view) != before {
        let text = phase(view).map(|phase| phase.text.clone());
        context.report(EventKind::Weather { now: name(view), text });
    }
}
