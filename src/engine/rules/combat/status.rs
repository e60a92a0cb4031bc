//! Healing, ailments and enchantments.

use crate::content::{Affliction, Chance, Definitions, Percent, StatusDef, StatusId, Talent};
use crate::engine::rules::Context;
use crate::engine::rules::item::gear;
use crate::engine::world::{ActiveStatus, Actor, ActorId, EventKind, World};

/// The product of one multiplier over all of an actor's statuses.
#[inline]
pub fn scale(
    content: &Definitions,
    actor: &Actor,
    figure: impl Fn(&StatusDef) -> Percent,
) -> Percent {
    let each = actor.statuses.iter().map(|active| figure(&content.statuses[active.status]));
    each.fold(Percent::WHOLE, |all, one| Percent(one.of(all.0)))
}

/// The most HP that an actor can be healed to: in a battle, what it began with.
pub fn ceiling(world: &World, actor: &Actor) -> u32 {
    let fighter = world.battle.as_ref().and_then(|battle| battle.fighter(actor.id));
    fighter.map_or(actor.hp.max(), |fighter| fighter.ceiling.min(actor.hp.max()))
}

/// The HP that an actor can still regain.
pub fn room(world: &World, actor: &Actor) -> u32 {
    ceiling(world, actor).saturating_sub(actor.hp.now())
}

/// An amount of healing, scaled by the patient's statuses.
pub fn healing(content: &Definitions, patient: &Actor, amount: u32) -> u32 {
    scale(content, patient, |status| status.healing).of(amount)
}

/// Returns the HP regained. It does nothing for the fallen.
pub fn heal(context: &mut Context<'_>, who: ActorId, amount: u32) -> u32 {
    let Some(actor) = context.world.map.actors.get(who).filter(|actor| !actor.hp.is_empty()) else {
        return 0;
    };
    let room = room(context.world, actor);
    let amount = healing(context.content, actor, amount);
    context.actor(who).hp.gain(amount.min(room))
}

/// Takes HP, but never the last. Returns how many.
pub fn nonlethal_damage(context: &mut Context<'_>, who: ActorId, amount: u32) -> u32 {
    let is_god = who.is_player() && context.world.cheats.god;
    let hp = &mut context.actor(who).hp;
    let lost = if is_god { 0 } else { amount.min(hp.now().saturating_sub(1)) };
    hp.lose(lost);
    lost
}

/// In percent of ailments: one for each point of constitution over 20.
pub fn resistance(content: &Definitions, actor: &Actor) -> i32 {
    gear::stat_bonus(content, actor, Talent::Constitution)
}

/// The chance that an affliction takes hold.
pub fn chance_on(content: &Definitions, actor: &Actor, affliction: Affliction) -> Chance {
    let is_ailment = content.statuses[affliction.status].ailment;
    let resistance = if is_ailment { resistance(content, actor) } else { 0 };
    let share =
        if gear::is_warded(content, actor, affliction.status) { 0 } else { 100 - resistance };
    Chance::capped(Percent(share as u32).of(affliction.chance.percent()))
}

pub fn expose(context: &mut Context<'_>, who: ActorId, affliction: Affliction) {
    let Some(actor) = context.world.map.actors.get(who).filter(|actor| !actor.hp.is_empty()) else {
        return;
    };
    if context.dice.roll(
        chance_on(context.content, actor, affliction),
        affliction.status,
        "takes hold",
    ) {
        afflict(context, who, affliction.status);
    }
}

/// Gives an actor a status. If it has the status already, the duration starts again.
pub fn afflict(context: &mut Context<'_>, who: ActorId, status: StatusId) {
    let def = &context.content.statuses[status];
    let actor = &context.world.map.actors[who];
    if gear::is_warded(context.content, actor, status) {
        return;
    }
    let is_new = !actor.has(status);
    let on_enemy = actor.is_hostile();
    let statuses = &mut context.actor(who).statuses;
    statuses.retain(|active| active.status != status);
    statuses.push(ActiveStatus { status, turns_left: def.turns });
    if is_new {
        context.report_about(who, |who| EventKind::Status { who, id: status, on: true, on_enemy });
    }
}

pub fn end(context: &mut Context<'_>, who: ActorId, is_over: impl Fn(&ActiveStatus) -> bool) {
    let actor = context.actor(who);
    let on_enemy = actor.is_hostile();
    let ended: Vec<_> = actor.statuses.extract_if(.., |it| is_over(it)).collect();
    for ActiveStatus { status, .. } in ended {
        context.report_about(who, |who| EventKind::Status { who, id: status, on: false, on_enemy });
    }
}

pub fn tick(context: &mut Context<'_>, who: ActorId) {
    for ActiveStatus { status, .. } in context.actor(who).statuses.clone() {
        let def = &context.content.statuses[status];
        nonlethal_damage(context, who, def.harm);
        heal(context, who, def.mends);
    }
    end(context, who, |active| active.turns_left == Some(0));
    let counts = context.actor(who).statuses.iter_mut().filter_map(|it| it.turns_left.as_mut());
    for left in counts {
        *left = left.saturating_sub(1);
    }
}

/// Takes the HP and energy that an actor's statuses cost for each step.
#[inline]
pub fn step(context: &mut Context<'_>, who: ActorId) {
    let content = context.content;
    let actor = context.actor(who);
    let total = |figure: fn(&StatusDef) -> u32| {
        let each = actor.statuses.iter().map(|it| figure(&content.statuses[it.status]));
        each.fold(0, u32::saturating_add)
    };
    let harm = total(|status| status.harm_moving);
    let step_cost = total(|status| status.tires);
    actor.energy.lose(step_cost);
    nonlethal_damage(context, who, harm);
}
