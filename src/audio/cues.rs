//! Chooses the music for the game's state, and the sound effects for its events.

use crate::content::{CreatureId, ItemId, Percent, Side, Sky, SoundId, Trigger};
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

    /// A boss's tune, once begun, goes on while the boss is in earshot: hence `before`.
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

/// The effects that events have called for since it was last emptied, each once.
#[derive(Default)]
pub struct Heard(Vec<Call>);

/// Which sound some events have depends on the content, which is asked only if there is a speaker.
#[derive(Clone, Copy, PartialEq)]
enum Call {
    Plain(Trigger),
    BlowOn(CreatureId),
    Taking(ItemId),
}

impl Heard {
    /// A long walk or fight is over in an instant, and only its last sounds are worth playing.
    const KEPT: usize = 6;

    pub fn note(&mut self, event: &Event) {
        let call = match (&event.what, trigger(event)) {
            (_, None) => return,
            (&EventKind::Attack { target, hit: true, .. }, _) => Call::BlowOn(target),
            (&EventKind::Take { item, .. }, _) => Call::Taking(item),
            (_, Some(trigger)) => Call::Plain(trigger),
        };
        self.0.retain(|&known| known != call);
        if self.0.len() == Self::KEPT {
            self.0.remove(0);
        }
        self.0.push(call);
    }

    pub fn triggers(self, view: View<'_>) -> Vec<Trigger> {
        let content = view.content;
        let mut triggers = Vec::new();
        for call in self.0 {
            let trigger = match call {
                Call::Plain(trigger) => trigger,
                Call::BlowOn(kind) if content.creatures[kind].side == Side::Party => Trigger::Hurt,
                Call::BlowOn(_) => Trigger::Hit,
                Call::Taking(item) if item == content.rules.currency => Trigger::Runes,
                Call::Taking(_) => Trigger::Take,
            };
            // Waking on another map after a death does not play the sound of travel.
            let is_waking = trigger == Trigger::Travel && triggers.contains(&Trigger::Death);
            if !triggers.contains(&trigger) && !is_waking {
                triggers.push(trigger);
            }
        }
        triggers
    }
}

fn trigger(event: &Event) -> Option<Trigger> {
    use EventKind as H;
    // What others do is heard only if the player noticed it.
    let noticed = |trigger| event.message.is_some().then_some(trigger);
    match event.what {
        H::Attack { hit, .. } => noticed(if hit { Trigger::Hit } else { Trigger::Miss }),
        H::Death { is_player: true, .. } => Some(Trigger::Death),
        H::Death { .. } => noticed(Trigger::Defeat),
        H::Heal { .. } => noticed(Trigger::Heal),
        H::Cast { .. } => noticed(Trigger::Cast),
        H::Guard { .. } => noticed(Trigger::Guard),
        H::WindUp { .. } => noticed(Trigger::WindUp),
        H::Calm { .. } => Some(Trigger::Calm),
        H::Respawn { .. } => Some(Trigger::Waking),
        H::Take { .. } => Some(Trigger::Take),
        H::Drop { .. } => Some(Trigger::Drop),
        H::Use { .. } => Some(Trigger::Use),
        H::Wield { .. } | H::Wear { .. } => Some(Trigger::Equip),
        H::Skill { .. } => Some(Trigger::Skill),
        H::Drink { .. } => Some(Trigger::Drink),
        H::Rest => Some(Trigger::Rest),
        H::Shrine { .. } => Some(Trigger::Shrine),
        H::Unlock { .. } => Some(Trigger::Unlock),
        H::Travel { .. } => Some(Trigger::Travel),
        H::Trade { .. } => Some(Trigger::Trade),
        H::Say { .. } => Some(Trigger::Talk),
        H::Battle { phase: BattlePhase::Start, .. } => Some(Trigger::Ambush),
        H::Battle { phase: BattlePhase::Won, .. } => Some(Trigger::Victory),
        H::Battle { phase: BattlePhase::Fled, .. } => Some(Trigger::Flight),
        H::Level { .. } => Some(Trigger::Level),
        H::Train { .. } => Some(Trigger::Train),
        H::Leap { .. } => Some(Trigger::Leap),
        H::Search { found, .. } => Some(if found { Trigger::Found } else { Trigger::NothingFound }),
        H::Open { .. } => Some(Trigger::Open),
        H::Party { joins: true, .. } => Some(Trigger::Join),
        H::Quest { phase: QuestNews::Done, .. } => Some(Trigger::QuestDone),
        H::Quest { .. } => Some(Trigger::Quest),
        _ => None,
    }
}
