//! How creatures decide. A behaviour changes nothing; what it needs to remember is on the actor.

mod attack;
mod control;
mod escort;
mod follow;
mod paths;
mod skills;
mod tactics;
mod tree;
mod wander;

pub use follow::notice;
pub use paths::PathCache;

use super::action::{Advance, AnyAction};
use super::rules::View;
use super::rules::ability::modifier;
use super::rules::combat::{battle, ranks};
use super::world::{Actor, Dice};
use crate::content::{BehaviourSpec, Quality};

pub trait Behaviour {
    /// The action that this behaviour offers, if any.
    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction>;

    /// Its name, and why it offered an action.
    fn reason(&self, me: &Actor) -> String;
}

/// What a behaviour may change while it decides.
pub struct AiContext<'a> {
    pub dice: &'a mut Dice,
    pub paths: &'a mut PathCache,
    /// How many steps the sequence that is being asked has made.
    pub beat: usize,
    /// Set when the action is a step of a sequence, which then moves on.
    pub is_in_sequence: bool,
}

#[inline]
fn behaviour(spec: &BehaviourSpec) -> &dyn Behaviour {
    match spec {
        BehaviourSpec::Attack => &attack::Attack,
        BehaviourSpec::Follow(follow) => follow,
        BehaviourSpec::Wander => &wander::Wander,
        BehaviourSpec::Flit => &wander::Flit,
        BehaviourSpec::Flee => &wander::Flee,
        BehaviourSpec::Potter(potter) => potter,
        BehaviourSpec::Circle(circle) => circle,
        BehaviourSpec::Rouse => &wander::Rouse,
        BehaviourSpec::Escort => &escort::Escort,
        BehaviourSpec::Guard => &tactics::RaiseGuard,
        BehaviourSpec::Pause => &tactics::Pause,
        BehaviourSpec::Drink => &tactics::Drink,
        BehaviourSpec::Cast(spell) => spell,
        BehaviourSpec::Skill(skill) => skill,
        BehaviourSpec::UseSkills => &skills::UseSkills,
        BehaviourSpec::Summon(summon) => summon,
        BehaviourSpec::WindUp(wind_up) => wind_up,
        BehaviourSpec::Do(effects) => effects,
        BehaviourSpec::Selector(selector) => selector,
        BehaviourSpec::Sequence(sequence) => sequence,
        BehaviourSpec::If(branch) => branch,
        BehaviourSpec::Weighted(weighted) => weighted,
    }
}

/// What one node offers. Nobody walks in a battle, or while rooted.
#[inline]
fn offer(
    spec: &BehaviourSpec,
    me: &Actor,
    view: View<'_>,
    ai: &mut AiContext<'_>,
) -> Option<AnyAction> {
    if spec.is_movement() && (!view.arena().has_tiles() || modifier::is(view, me, Quality::Rooted))
    {
        return None;
    }
    behaviour(spec).choose(me, view, ai)
}

/// What it does on its turn: what it wound up, what a status forces on it, or what it decides.
#[inline]
pub fn next_action(me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<(u8, AnyAction)> {
    if me.wind_up.is_some() {
        return Some((me.obeyed.unwrap_or(0), attack::unleash(me, view, ai.dice)));
    }
    match control::forced(me, view, ai) {
        Some(action) => Some((0, action)),
        None => decide(me, view, ai),
    }
}

/// The first behaviour that offers an action: its place in the list, and the action.
#[inline]
pub fn decide(me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<(u8, AnyAction)> {
    let def = view.def(me);
    let awaits_challenge = (def.boss || def.champion) && battle::is_challenge(view, me, me);
    if me.is_calmed || awaits_challenge && def.boss {
        return None;
    } else if awaits_challenge && let Some(touch) = attack::Attack.choose(me, view, ai) {
        return Some((0, touch));
    }
    let mut specs = (0..=u8::MAX).zip(&def.behaviours);
    let decision = specs.find_map(|(nth, spec)| Some((nth, offer(spec, me, view, ai)?)));
    if decision.is_none() && ranks::must_close(view, me) && def.attacks() {
        let can_close = !me.is_fixture && !modifier::is(view, me, Quality::Rooted);
        return can_close.then(|| (0, Advance.into()));
    }
    decision
}

pub fn last_decision(me: &Actor, view: View<'_>) -> String {
    let spec = me.obeyed.and_then(|nth| view.def(me).behaviours.get(usize::from(nth)));
    spec.map_or("Wait: nothing to do".to_owned(), |spec| behaviour(spec).reason(me))
}
