//! Chooses the music for the game's state, and the sound effects for its events.

use std::collections::VecDeque;

use crate::content::{Percent, Side, Sky, SoundEvent, SoundId};
use crate::engine::rules::View;
use crate::engine::rules::ground::weather;
use crate::engine::rules::run::dawn;
use crate::engine::world::{
    Actor, BattlePhase, Event, EventKind, Manner, Notice, QuestNews, RunNotice, Source,
};
use crate::grid::Pos;

/// Tiles from which a creature's sound can be heard.
const EARSHOT: i32 = 18;
const LOW_HEALTH: Percent = Percent(35);
/// The music is tense from this many turns before dawn.
const DAWN_IS_NEAR: u32 = 60;

/// The music and ambient sounds that should be playing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mood {
    /// A battle, a boss, the menu or the ending, whose tune replaces the map's.
    pub occasion: Option<SoundEvent>,
    pub music: Option<SoundId>,
    pub is_tense: bool,
    /// Whatever might have a sound that repeats, and its gain.
    pub ambience: Vec<(SoundEvent, f32)>,
}

impl Mood {
    pub fn menu() -> Self {
        Self { occasion: Some(SoundEvent::Menu), ..Self::default() }
    }

    /// `before` is the last mood. A boss's tune that it had goes on while the boss is in earshot.
    pub fn of(view: View<'_>, before: &Self) -> Self {
        let world = view.world;
        let me = view.world.player();
        let rings = (1..=EARSHOT).flat_map(|radius| me.pos.ring(radius));
        let near: Vec<&Actor> = rings.filter_map(|pos| world.map.actor_at(pos)).collect();
        let is_boss = |actor: &Actor| actor.is_hostile() && view.def(actor).boss;
        let was_boss = before.occasion == Some(SoundEvent::Boss);
        let occasion = if world.has_won {
            Some(SoundEvent::Ending)
        } else if let Some(battle) = &world.battle {
            let mut fighters = battle.fighters.iter().filter_map(|it| world.anyone(it.id));
            Some(if was_boss || fighters.any(is_boss) {
                SoundEvent::Boss
            } else {
                SoundEvent::Battle
            })
        } else {
            let is_boss_near =
                near.iter().any(|it| is_boss(it) && (was_boss || world.sees(it.pos)));
            is_boss_near.then_some(SoundEvent::Boss)
        };
        let mut ambience = Vec::new();
        if weather::phase(view).is_some_and(|phase| phase.sky == Some(Sky::Rain)) {
            ambience.push((SoundEvent::Rain, 1.0));
        }
        for actor in near.iter().filter(|_| !world.has_won && world.battle.is_none()) {
            if ambience.iter().all(|&(known, _)| known != SoundEvent::Near(actor.kind)) {
                ambience.push((SoundEvent::Near(actor.kind), nearness(me.pos, actor.pos)));
            }
        }
        let is_late = dawn::turns_left(view).is_some_and(|left| left <= DAWN_IS_NEAR);
        let is_tense = !world.has_won && (is_late || me.hp.is_under(LOW_HEALTH));
        Self { occasion, music: world.map.plan().music, is_tense, ambience }
    }
}

/// 1 beside the player, falling to nothing just out of earshot.
fn nearness(me: Pos, it: Pos) -> f32 {
    let away = ((me.x - it.x) as f32).hypot((me.y - it.y) as f32);
    (1.0 - (away - 1.0) / EARSHOT as f32).max(0.0).powi(2)
}

/// The latest events that have a sound. They become triggers only if there is a speaker.
#[derive(Default)]
pub struct Heard(VecDeque<Event>);

impl Heard {
    /// A long walk or fight is over in an instant, and only its last sounds are worth playing.
    const MAX_EVENTS: usize = 32;
    const MAX_SOUNDS: usize = 6;

    pub fn note(&mut self, event: &Event) {
        if trigger(event).is_some() || matches!(event.what, EventKind::Field { .. }) {
            self.0.push_back(event.clone());
        }
        if self.0.len() > Self::MAX_EVENTS {
            self.0.pop_front();
        }
    }

    /// Each sound once, in the order in which they were last called for.
    pub fn triggers(self, view: View<'_>) -> Vec<SoundEvent> {
        let mut triggers = Vec::new();
        for event in &self.0 {
            let sound = match event.what {
                EventKind::Field { kind, .. } => {
                    view.content.fields[kind].sound.map(SoundEvent::Named)
                }
                EventKind::Attack { target, hit: true, .. }
                    if view.content.creatures[target].side == Side::Party =>
                {
                    Some(SoundEvent::Hurt)
                }
                EventKind::Take { item, .. } if item == view.content.rules.currency => {
                    Some(SoundEvent::Runes)
                }
                // Waking on another map after a death does not play the sound of travel.
                EventKind::Travel { .. } if triggers.contains(&SoundEvent::Death) => None,
                _ => trigger(event),
            };
            triggers.retain(|&earlier| Some(earlier) != sound);
            triggers.extend(sound);
        }
        triggers.split_off(triggers.len().saturating_sub(Self::MAX_SOUNDS))
    }
}

fn trigger(event: &Event) -> Option<SoundEvent> {
    // What others do is heard only if the player noticed it.
    let noticed = |trigger| event.message.is_some().then_some(trigger);
    match event.what {
        EventKind::Attack { manner: Manner::Blast(Source::Collision), .. } => {
            noticed(SoundEvent::Crash)
        }
        EventKind::Push { .. } => event.is_noticed.then_some(SoundEvent::Push),
        EventKind::Attack { hit, .. } => {
            noticed(if hit { SoundEvent::Hit } else { SoundEvent::Miss })
        }
        EventKind::Death { is_player: true, .. } => Some(SoundEvent::Death),
        EventKind::Death { .. } => noticed(SoundEvent::Defeat),
        EventKind::Heal { .. } => noticed(SoundEvent::Heal),
        EventKind::Cast { .. } => noticed(SoundEvent::Cast),
        EventKind::Guard { .. } => noticed(SoundEvent::Guard),
        EventKind::WindUp { .. } => noticed(SoundEvent::WindUp),
        EventKind::Calm { .. } => Some(SoundEvent::Calm),
        EventKind::Respawn { .. } => Some(SoundEvent::Waking),
        EventKind::Take { .. } => Some(SoundEvent::Take),
        EventKind::Drop { .. } => Some(SoundEvent::Drop),
        EventKind::Use { .. } => Some(SoundEvent::Use),
        EventKind::Wield { .. } | EventKind::Wear { .. } => Some(SoundEvent::Equip),
        EventKind::Skill { .. } => Some(SoundEvent::Skill),
        EventKind::Drink { .. } => Some(SoundEvent::Drink),
        EventKind::Rest => Some(SoundEvent::Rest),
        EventKind::Shrine { .. } => Some(SoundEvent::Shrine),
        EventKind::Unlock { .. } => Some(SoundEvent::Unlock),
        EventKind::Travel { .. } => Some(SoundEvent::Travel),
        EventKind::Trade { .. } => Some(SoundEvent::Trade),
        EventKind::Say { .. } => Some(SoundEvent::Talk),
        EventKind::Battle { phase: BattlePhase::Start, .. } => Some(SoundEvent::Ambush),
        EventKind::Battle { phase: BattlePhase::Won, .. } => Some(SoundEvent::Victory),
        EventKind::Battle { phase: BattlePhase::Fled, .. } => Some(SoundEvent::Flight),
        EventKind::Level { .. } => Some(SoundEvent::Level),
        EventKind::Train { .. } => Some(SoundEvent::Train),
        EventKind::Leap { .. } => Some(SoundEvent::Leap),
        EventKind::Search { found, .. } => {
            Some(if found { SoundEvent::Found } else { SoundEvent::NothingFound })
        }
        EventKind::Open { .. } => Some(SoundEvent::Open),
        EventKind::Party { joins: true, .. } => Some(SoundEvent::Join),
        EventKind::Quest { phase: QuestNews::Done, .. } => Some(SoundEvent::QuestDone),
        EventKind::Quest { .. } => Some(SoundEvent::Quest),
        EventKind::Learn { .. } => Some(SoundEvent::Train),
        EventKind::Notice(Notice::Run(RunNotice::DawnNears(_))) => Some(SoundEvent::DawnNears),
        EventKind::Notice(Notice::Run(RunNotice::Dawn)) => Some(SoundEvent::Dawn),
        _ => None,
    }
}
