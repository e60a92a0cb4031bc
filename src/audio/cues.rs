//! Chooses the music for the game's state, and the sound effects for its events.

use std::collections::VecDeque;

use crate::content::{Percent, Side, Sky, SoundId, Trigger};
use crate::engine::rules::View;
use crate::engine::rules::ground::weather;
use crate::engine::world::{Actor, BattlePhase, Event, EventKind, QuestNews};
use crate::grid::Pos;

/// Tiles from which a creature's sound can be heard.
const EARSHOT: i32 = 18;
const LOW_HEALTH: Percent = Percent(35);

/// The music and ambient sounds that should be playing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mood {
    /// A battle, a boss, the menu or the ending, whose tune replaces the map's.
    pub occasion: Option<Trigger>,
    pub music: Option<SoundId>,
    pub is_tense: bool,
    /// Whatever might have a sound that repeats, and its gain.
    pub ambience: Vec<(Trigger, f32)>,
}

impl Mood {
    pub fn menu() -> Self {
        Self { occasion: Some(Trigger::Menu), ..Self::default() }
    }

    /// `before` is the last mood. A boss's tune that it had goes on while the boss is in earshot.
    pub fn of(view: View<'_>, before: &Self) -> Self {
        let world = view.world;
        let me = view.world.player();
        let rings = (1..=EARSHOT).flat_map(|radius| me.pos.ring(radius));
        let near: Vec<&Actor> = rings.filter_map(|pos| world.map.actor_at(pos)).collect();
        let is_boss = |actor: &Actor| actor.is_hostile() && view.def(actor).boss;
        let was_boss = before.occasion == Some(Trigger::Boss);
        let occasion = if world.has_won {
            Some(Trigger::Ending)
        } else if let Some(battle) = &world.battle {
            let mut fighters = battle.fighters.iter().filter_map(|it| world.anyone(it.id));
            Some(if was_boss || fighters.any(is_boss) { Trigger::Boss } else { Trigger::Battle })
        } else {
            let is_boss_near =
                near.iter().any(|it| is_boss(it) && (was_boss || world.sees(it.pos)));
            is_boss_near.then_some(Trigger::Boss)
        };
        let mut ambience = Vec::new();
        if weather::phase(view).is_some_and(|phase| phase.sky == Some(Sky::Rain)) {
            ambience.push((Trigger::Rain, 1.0));
        }
        for actor in near.iter().filter(|_| !world.has_won && world.battle.is_none()) {
            if ambience.iter().all(|&(known, _)| known != Trigger::Near(actor.kind)) {
                ambience.push((Trigger::Near(actor.kind), nearness(me.pos, actor.pos)));
            }
        }
        let is_tense = !world.has_won && me.hp.is_under(LOW_HEALTH);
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
        if trigger(event).is_some() {
            self.0.push_back(event.clone());
        }
        if self.0.len() > Self::MAX_EVENTS {
            self.0.pop_front();
        }
    }

    /// Each sound once, in the order in which they were last called for.
    pub fn triggers(self, view: View<'_>) -> Vec<Trigger> {
        let mut triggers = Vec::new();
        for event in &self.0 {
            let sound = match event.what {
                EventKind::Attack { target, hit: true, .. }
                    if view.content.creatures[target].side == Side::Party =>
                {
                    Some(Trigger::Hurt)
                }
                EventKind::Take { item, .. } if item == view.content.rules.currency => {
                    Some(Trigger::Runes)
                }
                // Waking on another map after a death does not play the sound of travel.
                EventKind::Travel { .. } if triggers.contains(&Trigger::Death) => None,
                _ => trigger(event),
            };
            triggers.retain(|&earlier| Some(earlier) != sound);
            triggers.extend(sound);
        }
        triggers.split_off(triggers.len().saturating_sub(Self::MAX_SOUNDS))
    }
}

fn trigger(event: &Event) -> Option<Trigger> {
    // What others do is heard only if the player noticed it.
    let noticed = |trigger| event.message.is_some().then_some(trigger);
    match event.what {
        EventKind::Attack { hit, .. } => noticed(if hit { Trigger::Hit } else { Trigger::Miss }),
        EventKind::Death { is_player: true, .. } => Some(Trigger::Death),
        EventKind::Death { .. } => noticed(Trigger::Defeat),
        EventKind::Heal { .. } => noticed(Trigger::Heal),
        EventKind::Cast { .. } => noticed(Trigger::Cast),
        EventKind::Guard { .. } => noticed(Trigger::Guard),
        EventKind::WindUp { .. } => noticed(Trigger::WindUp),
        EventKind::Calm { .. } => Some(Trigger::Calm),
        EventKind::Respawn { .. } => Some(Trigger::Waking),
        EventKind::Take { .. } => Some(Trigger::Take),
        EventKind::Drop { .. } => Some(Trigger::Drop),
        EventKind::Use { .. } => Some(Trigger::Use),
        EventKind::Wield { .. } | EventKind::Wear { .. } => Some(Trigger::Equip),
        EventKind::Skill { .. } => Some(Trigger::Skill),
        EventKind::Drink { .. } => Some(Trigger::Drink),
        EventKind::Rest => Some(Trigger::Rest),
        EventKind::Shrine { .. } => Some(Trigger::Shrine),
        EventKind::Unlock { .. } => Some(Trigger::Unlock),
        EventKind::Travel { .. } => Some(Trigger::Travel),
        EventKind::Trade { .. } => Some(Trigger::Trade),
        EventKind::Say { .. } => Some(Trigger::Talk),
        EventKind::Battle { phase: BattlePhase::Start, .. } => Some(Trigger::Ambush),
        EventKind::Battle { phase: BattlePhase::Won, .. } => Some(Trigger::Victory),
        EventKind::Battle { phase: BattlePhase::Fled, .. } => Some(Trigger::Flight),
        EventKind::Level { .. } => Some(Trigger::Level),
        EventKind::Train { .. } => Some(Trigger::Train),
        EventKind::Leap { .. } => Some(Trigger::Leap),
        EventKind::Search { found, .. } => {
            Some(if found { Trigger::Found } else { Trigger::NothingFound })
        }
        EventKind::Open { .. } => Some(Trigger::Open),
        EventKind::Party { joins: true, .. } => Some(Trigger::Join),
        EventKind::Quest { phase: QuestNews::Done, .. } => Some(Trigger::QuestDone),
        EventKind::Quest { .. } => Some(Trigger::Quest),
        _ => None,
    }
}
