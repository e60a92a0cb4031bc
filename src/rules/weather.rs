//! Each map's climate keeps its own clock, which runs only while the player is there.

use super::{Scene, Stage};
use crate::content::{Chance, CreatureId, Percent, Phase, PhaseId};
use crate::world::{Happening, Tone};

/// The phase on the player's map, and how many turns it has left if another follows it. `None` is
/// clear weather.
#[inline]
pub fn forecast(scene: Scene<'_>) -> Option<(&Phase, Option<u32>)> {
    let climate = &scene.content.climates[scene.world.map.plan().weather?];
    let (clock, turns) = (scene.world.map.weather_clock, climate.turns.get());
    let nth = ((clock / turns) as usize).checked_rem(climate.phases.len())?;
    let left = (climate.phases.len() > 1).then(|| turns - clock % turns);
    scene.holds(&climate.when).then(|| (&climate.phases[nth], left))
}

#[inline]
pub fn phase(scene: Scene<'_>) -> Option<&Phase> {
    forecast(scene).map(|(phase, _)| phase)
}

pub fn now(scene: Scene<'_>) -> Option<PhaseId> {
    phase(scene).map(|phase| phase.id)
}

/// As scripts and screens name it.
pub fn name(scene: Scene<'_>) -> PhaseId {
    now(scene).unwrap_or_else(|| PhaseId::new("clear"))
}

#[inline]
pub fn spawn_chance(scene: Scene<'_>, kind: CreatureId, plain: Chance) -> Chance {
    let scale = phase(scene).and_then(|phase| phase.spawns.get(kind));
    scale.map_or(plain, |scale| Chance::capped(scale.of(plain.percent())))
}

pub fn damage_scale(scene: Scene<'_>, kind: CreatureId) -> Percent {
    phase(scene).and_then(|phase| phase.damage.get(kind)).copied().unwrap_or(Percent::WHOLE)
}

pub fn tick(stage: &mut Stage<'_>) {
    let Some(phase) = phase(stage.scene()) else { return };
    let (before, heals) = (Some(phase.id), phase.heals.clone());
    if !heals.0.is_empty() {
        for actor in stage.world.map.actors.iter_mut() {
            actor.hp.gain(heals.get(actor.kind).copied().unwrap_or(0));
        }
    }
    stage.world.map.weather_clock = stage.world.map.weather_clock.wrapping_add(1);
    announce_change(stage, before);
}

pub fn announce_change(stage: &mut Stage<'_>, before: Option<PhaseId>) {
    let scene = stage.scene();
    if now(scene) != before {
        let text = phase(scene).map_or("The sky clears.", |phase| &phase.text).to_owned();
        stage.report(Happening::Weather { now: name(scene) }, Tone::Minor, text);
    }
}
