//! Who sleeps, who hunts, and what they hear.

use crate::content::{LONGEST_REACH, Modifier, Quality};
use crate::engine::rules::ability::modifier;
use crate::engine::rules::combat::battle;
use crate::engine::rules::{Context, View};
use crate::engine::world::{Actor, ActorId, FightNotice, Target};
use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Awareness {
    Asleep,
    Unaware,
    Hunting,
}

impl Awareness {
    pub fn of(view: View<'_>, actor: &Actor) -> Self {
        let has_prey = actor.target.is_some_and(|target| !target.is_noise);
        if actor.is_asleep {
            Self::Asleep
        } else if has_prey || battle::is_standing(view.world, actor) {
            Self::Hunting
        } else {
            Self::Unaware
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Asleep => "asleep",
            Self::Unaware => "unaware",
            Self::Hunting => "hunting",
        }
    }
}

/// Whether `me` can make out `other` well enough to aim at it with something of this range.
pub fn can_target(view: View<'_>, me: &Actor, other: &Actor, range: u32) -> bool {
    let is_close = if view.arena().has_tiles() { me.pos.is_beside(other.pos) } else { range <= 1 };
    is_close || !modifier::is(view, other, Quality::Unseen)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Noise {
    /// Of a step or a blow. It wakes sleepers, and draws only those who hunt by ear.
    Incidental,
    /// Made on purpose. It also draws every creature that can follow.
    Loud,
}

/// Enemies within `radius` wake, and those who are drawn go to look.
pub fn make_noise(context: &mut Context<'_>, at: Pos, radius: u32, noise: Noise) {
    if radius == 0 || context.world.battle.is_some() {
        return;
    }
    let map = &context.world.map;
    let rings = (0..=radius.min(LONGEST_REACH.into()) as i32).flat_map(|radius| at.ring(radius));
    let hearers = rings.filter_map(|pos| map.actor_at(pos)).filter(|it| it.is_hostile());
    for id in Vec::from_iter(hearers.map(|it| it.id)) {
        wake(context, id);
        let view = context.view();
        let hearer = view.actor(id);
        let is_drawn = view.def(hearer).follow().is_some_and(|it| it.hears || noise == Noise::Loud);
        let sees_prey = hearer.target.is_some_and(|it| !it.is_noise && it.turns_unseen == 0);
        if is_drawn && !sees_prey && hearer.pos != at {
            context.actor(id).target = Some(Target::noise(at));
        }
    }
}

/// A creature's own step or blow is heard, as far as its modifiers let it be.
pub fn be_heard(context: &mut Context<'_>, who: ActorId, at: Pos, radius: u32) {
    let view = context.view();
    if let Some(actor) = view.world.map.actors.get(who) {
        let radius = modifier::scale(view, actor, None, Modifier::Noise).of(radius);
        make_noise(context, at, radius, Noise::Incidental);
    }
}

/// How far the steps of someone in armour are heard, before modifiers.
pub fn step_noise(view: View<'_>, actor: &Actor) -> u32 {
    let worn = actor.pack.equipped().map(|stack| &view.content.items[stack.item]);
    let weight: u32 = worn.filter(|it| it.armour.is_some()).map(|it| it.weight.min(1000)).sum();
    weight.checked_div(view.content.tactics.weight_a_tile).unwrap_or(0)
}

pub fn wake(context: &mut Context<'_>, who: ActorId) {
    if std::mem::take(&mut context.actor(who).is_asleep) {
        context.report_about(who, FightNotice::Woke);
    }
}

/// A boss does not sleep, and nor does anyone of the party or in a battle.
pub fn lull(context: &mut Context<'_>, who: ActorId) {
    let view = context.view();
    let actor = view.actor(who);
    if actor.is_hostile() && !view.def(actor).boss && view.world.battle.is_none() {
        let actor = context.actor(who);
        actor.is_asleep = true;
        actor.target = None;
        actor.wind_up = None;
        context.report_about(who, FightNotice::FellAsleep);
    }
}
