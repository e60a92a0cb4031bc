//! Chooses the music for the game's state, and the sound effects for its events.

use crate::content::{CreatureId, FieldId, ItemId, Percent, Side, Sky, SoundEvent, SoundId};
use crate::engine::rules::View;
use crate::engine::rules::ground::weather;
use crate::engine::world::{Actor, BattlePhase, Event, EventKind, Manner, QuestNews, Source};
use crate::grid::Pos;

/// Tiles from which a creature's sound can be heard.
const EARSHOT: i32 = 18;
const LOW_HEALTH: Percent = Percent(35);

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

    /// A boss's tune, once begun, goes on while the boss is in earshot: hence `before`.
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
    Plain(SoundEvent),
    BlowOn(CreatureId),
    Taking(ItemId),
    Laying(FieldId),
}

impl Heard {
    /// A long walk or fight is over in an instant, and only its last sounds are worth playing.
    const KEPT: usize = 6;

    pub fn note(&mut self, event: &Event) {
        let call = match (&event.what, trigger(event)) {
            (&EventKind::Field { kind, .. }, _) => Call::Laying(kind),
            (_, None) => return,
            (_, Some(SoundEvent::Crash)) => Call::Plain(SoundEvent::Crash),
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

    pub fn triggers(self, view: View<'_>) -> Vec<SoundEvent> {
        let content = view.content;
        let mut triggers = Vec::new();
        for call in self.0 {
            let trigger = match call {
                Call::Plain(trigger) => trigger,
                Call::BlowOn(kind) if content.creatures[kind].side == Side::Party => {
                    SoundEvent::Hurt
                }
                Call::BlowOn(_) => SoundEvent::Hit,
                Call::Taking(item) if item == content.rules.currency => SoundEvent::Runes,
                Call::Taking(_) => SoundEvent::Take,
                Call::Laying(kind) => match content.fields[kind].sound {
                    Some(sound) => SoundEvent::Named(sound),
                    None => continue,
                },
            };
            // Waking on another map after a death does not play the sound of travel.
            let is_waking = trigger == SoundEvent::Travel && triggers.contains(&SoundEvent::Death);
            if !triggers.contains(&trigger) && !is_waking {
                triggers.push(trigger);
            }
        }
        triggers
    }
}

fn trigger(event: &Event) -> Option<SoundEvent> {
    use EventKind as H;
    // What others do is heard only if the player noticed it.
    let noticed = |trigger| event.message.is_some().then_some(trigger);
    match event.what {
        H::Attack { manner: Manner::Blast(Source::Collision), .. } => noticed(SoundEvent::Crash),
        H::Push { .. } => noticed(SoundEvent::Push),
        H::Attack { hit, .. } => noticed(if hit { SoundEvent::Hit } else { SoundEvent::Miss }),
        H::Death { is_player: true, .. } => Some(SoundEvent::Death),
        H::Death { .. } => noticed(SoundEvent::Defeat),
        H::Heal { .. } => noticed(SoundEvent::Heal),
        H::Cast { .. } => noticed(SoundEvent::Cast),
        H::Guard { .. } => noticed(SoundEvent::Guard),
        H::WindUp { .. } => noticed(SoundEvent::WindUp),
        H::Calm { .. } => Some(SoundEvent::Calm),
        H::Respawn { .. } => Some(SoundEvent::Waking),
        H::Take { .. } => Some(SoundEvent::Take),
        H::Drop { .. } => Some(SoundEvent::Drop),
        H::Use { .. } => Some(SoundEvent::Use),
        H::Wield { .. } | H::Wear { .. } => Some(SoundEvent::Equip),
        H::Skill { .. } => Some(SoundEvent::Skill),
        H::Drink { .. } => Some(SoundEvent::Drink),
        H::Rest => Some(SoundEvent::Rest),
        H::Shrine { .. } => Some(SoundEvent::Shrine),
        H::Unlock { .. } => Some(SoundEvent::Unlock),
        H::Travel { .. } => Some(SoundEvent::Travel),
        H::Trade { .. } => Some(SoundEvent::Trade),
        H::Say { .. } => Some(SoundEvent::Talk),
        H::Battle { phase: BattlePhase::Start, .. } => Some(SoundEvent::Ambush),
        H::Battle { phase: BattlePhase::Won, .. } => Some(SoundEvent::Victory),
        H::Battle { phase: BattlePhase::Fled, .. } => Some(SoundEvent::Flight),
        H::Level { .. } => Some(SoundEvent::Level),
        H::Train { .. } => Some(SoundEvent::Train),
        H::Leap { .. } => Some(SoundEvent::Leap),
        H::Search { found, .. } => {
            Some(if found { SoundEvent::Found } else { SoundEvent::NothingFound })
        }
        H::Open { .. } => Some(SoundEvent::Open),
        H::Party { joins: true, .. } => Some(SoundEvent::Join),
        H::Quest { phase: QuestNews::Done, .. } => Some(SoundEvent::QuestDone),
        H::Quest { .. } => Some(SoundEvent::Quest),
        _ => None,
    }
}
