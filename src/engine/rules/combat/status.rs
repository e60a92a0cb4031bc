//! Healing, ailments, enchantments, and the statuses that take control.

use super::harm;
use crate::content::{
    Affliction, Chance, Definitions, Modifier, Percent, Quality, StatusDef, StatusId, Talent,
};
use crate::engine::rules::ability::modifier;
use crate::engine::rules::item::gear;
use crate::engine::rules::{Context, View};
use crate::engine::world::{ActiveStatus, Actor, ActorId, EventKind, FightNotice, Source, World};

/// The most HP that an actor can be healed to: in a battle, what it began with.
pub fn ceiling(world: &World, actor: &Actor) -> u32 {
    let fighter = world.battle.as_ref().and_then(|battle| battle.fighter(actor.id));
    fighter.map_or(actor.hp.max(), |fighter| fighter.ceiling.min(actor.hp.max()))
}

/// The HP that an actor can still regain.
pub fn room(world: &World, actor: &Actor) -> u32 {
    ceiling(world, actor).saturating_sub(actor.hp.now())
}

/// An amount of healing, scaled by the patient's modifiers.
pub fn healing(view: View<'_>, patient: &Actor, amount: u32) -> u32 {
    modifier::scale(view, patient, None, Modifier::Healing).of(amount)
}

/// Returns the HP regained. It does nothing for the fallen.
pub fn heal(context: &mut Context<'_>, who: ActorId, amount: u32) -> u32 {
    let actor = context.world.map.actors.get(who);
    let Some(actor) = actor.filter(|actor| amount > 0 && !actor.hp.is_empty()) else { return 0 };
    let room = room(context.world, actor);
    let amount = healing(context.view(), actor, amount);
    context.actor(who).hp.gain(amount.min(room))
}

/// In percent of ailments: one for each point of constitution over 20.
pub fn resistance(content: &Definitions, actor: &Actor) -> i32 {
    gear::stat_bonus(content, actor, Talent::Constitution)
}

/// The chance that an affliction takes hold.
pub fn chance_on(view: View<'_>, actor: &Actor, affliction: Affliction) -> Chance {
    let is_ailment = view.content.statuses[affliction.status].ailment;
    let resistance = if is_ailment { resistance(view.content, actor) } else { 0 };
    let is_proof = modifier::is_immune(view, actor, affliction.status);
    let share = if is_proof { 0 } else { 100 - resistance };
    Chance::capped(Percent(share as u32).of(affliction.chance.percent()))
}

pub fn expose(context: &mut Context<'_>, who: ActorId, affliction: Affliction) {
    if harm::is_up(context, who) {
        let chance = chance_on(context.view(), context.view().actor(who), affliction);
        if context.dice.roll(chance, affliction.status, "takes hold") {
            afflict(context, who, affliction.status);
        }
    }
}

/// Whether a creature is under the same control as this status takes, or has just come out of it.
pub fn resists(content: &Definitions, actor: &Actor, status: StatusId) -> bool {
    let Some(control) = content.statuses[status].control() else { return false };
    let mut known = actor.statuses.iter().chain(&actor.resisted);
    known.any(|it| content.statuses[it.status].control() == Some(control))
}

/// Gives an actor a status. If it has the status already, the duration starts again. That is not
/// so of control, or a creature could be held for ever.
pub fn afflict(context: &mut Context<'_>, who: ActorId, status: StatusId) {
    let def = &context.content.statuses[status];
    let actor = context.view().actor(who);
    let is_new = !actor.has(status);
    let on_enemy = actor.is_hostile();
    if modifier::is_immune(context.view(), actor, status) {
        return;
    } else if resists(context.content, actor, status) {
        if is_new {
            context.report_about(who, |who| FightNotice::Resisted { who, status });
        }
        return;
    }
    let actor = context.actor(who);
    actor.statuses.retain(|active| active.status != status);
    actor.statuses.push(ActiveStatus { status, turns_left: def.turns });
    if def.control().is_some_and(|control| control != Quality::Rooted) {
        actor.wind_up = None;
    }
    if is_new {
        context.report_about(who, |who| EventKind::Status { who, id: status, on: true, on_enemy });
    }
}

pub fn end(context: &mut Context<'_>, who: ActorId, is_over: impl Fn(&ActiveStatus) -> bool) {
    let content = context.content;
    let actor = context.actor(who);
    let on_enemy = actor.is_hostile();
    let tactics = &content.tactics;
    let is_boss = content.creatures[actor.kind].boss;
    let turns_left = Some(if is_boss { tactics.boss_resist_turns } else { tactics.resist_turns });
    let ended: Vec<_> = actor.statuses.extract_if(.., |it| is_over(it)).collect();
    for ActiveStatus { status, .. } in ended {
        if content.statuses[status].control().is_some() {
            context.actor(who).resisted.push(ActiveStatus { status, turns_left });
        }
        context.report_about(who, |who| EventKind::Status { who, id: status, on: false, on_enemy });
    }
}

fn is_stun(content: &Definitions, active: &ActiveStatus) -> bool {
    content.statuses[active.status].control() == Some(Quality::Stunned)
}

/// Whether a status stuns it. Each lost action brings the end of that nearer.
pub fn is_stunned(content: &Definitions, actor: &Actor) -> bool {
    actor.statuses.iter().any(|active| is_stun(content, active))
}

/// A stun counts the actions that it takes, and not turns, so it costs every creature the same.
pub fn lose_action(context: &mut Context<'_>, who: ActorId) {
    let content = context.content;
    for active in context.actor(who).statuses.iter_mut().filter(|it| is_stun(content, it)) {
        active.turns_left = Some(active.turns_left.unwrap_or(0).saturating_sub(1));
    }
    end(context, who, |active| is_stun(content, active) && active.turns_left == Some(0));
}

/// What a status's listed harm comes to. In the Realm it keeps up with a large maximum HP.
fn scaled_harm(view: View<'_>, victim: &Actor, listed: u32) -> u32 {
    let plain_hp = view.content.figures.ailment_hp;
    if plain_hp == 0 || !view.is_in_realm() {
        return listed;
    }
    let part = if view.def(victim).boss { view.content.tactics.boss_share } else { Percent::WHOLE };
    let hp = victim.hp.share(part).max(plain_hp);
    Percent(hp.saturating_mul(100) / plain_hp).of(listed)
}

fn suffer(context: &mut Context<'_>, who: ActorId, status: StatusId, listed: u32) {
    if let Some(victim) = context.world.map.actors.get(who) {
        let damage = scaled_harm(context.view(), victim, listed);
        harm::wear_down(context, who, damage, Source::Status(status));
    }
}

pub fn tick(context: &mut Context<'_>, who: ActorId) {
    let content = context.content;
    let Some(actor) = context.world.map.actors.get_mut(who) else { return };
    actor.resisted.retain(|it| it.turns_left != Some(0));
    for left in actor.resisted.iter_mut().filter_map(|it| it.turns_left.as_mut()) {
        *left -= 1;
    }
    for ActiveStatus { status, .. } in actor.statuses.clone() {
        let def = &content.statuses[status];
        suffer(context, who, status, def.harm);
        heal(context, who, def.mends);
    }
    if context.world.map.actors.get(who).is_none() {
        return;
    }
    end(context, who, |active| active.turns_left == Some(0) && !is_stun(content, active));
    let timed = context.actor(who).statuses.iter_mut().filter(|it| !is_stun(content, it));
    for left in timed.filter_map(|it| it.turns_left.as_mut()) {
        *left = left.saturating_sub(1);
    }
}

/// Takes the HP and energy that an actor's statuses cost for each step.
pub fn step(context: &mut Context<'_>, who: ActorId) {
    for ActiveStatus { status, .. } in context.actor(who).statuses.clone() {
        let StatusDef { tires, harm_moving, .. } = context.content.statuses[status];
        if let Some(actor) = context.world.map.actors.get_mut(who) {
            actor.energy.lose(tires);
        }
        suffer(context, who, status, harm_moving);
    }
}
