//! Healing, ailments and enchantments.

use super::{Stage, gear};
use crate::content::{Affliction, Chance, Library, Percent, StatusDef, StatusId, Talent};
use crate::world::{Actor, ActorId, Happening, Lasting, Tone, World};

/// One figure's multiplier, over all that an actor is under.
#[inline]
pub fn scale(content: &Library, actor: &Actor, figure: impl Fn(&StatusDef) -> Percent) -> Percent {
    let each = actor.statuses.iter().map(|lasting| figure(&content.statuses[lasting.status]));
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

/// What is left of a healing, under all that ails the patient.
pub fn healing(content: &Library, patient: &Actor, amount: u32) -> u32 {
    scale(content, patient, |status| status.healing).of(amount)
}

/// Returns the HP regained. It does nothing for the fallen.
pub fn heal(stage: &mut Stage<'_>, who: ActorId, amount: u32) -> u32 {
    let Some(actor) = stage.world.map.actors.get(who).filter(|actor| !actor.hp.is_empty()) else {
        return 0;
    };
    let room = room(stage.world, actor);
    let amount = healing(stage.content, actor, amount);
    stage.actor(who).hp.gain(amount.min(room))
}

/// Takes HP, but never the last. Returns how many.
pub fn sap(stage: &mut Stage<'_>, who: ActorId, amount: u32) -> u32 {
    let is_god = who.is_player() && stage.world.cheats.god;
    let hp = &mut stage.actor(who).hp;
    let lost = if is_god { 0 } else { amount.min(hp.now().saturating_sub(1)) };
    hp.lose(lost);
    lost
}

/// In percent of ailments: one for each point of constitution over 20.
pub fn resistance(content: &Library, actor: &Actor) -> i32 {
    gear::edge(content, actor, Talent::Constitution)
}

/// The chance that an affliction takes hold.
pub fn chance_on(content: &Library, actor: &Actor, affliction: Affliction) -> Chance {
    let is_ailment = content.statuses[affliction.status].ailment;
    let resistance = if is_ailment { resistance(content, actor) } else { 0 };
    let share =
        if gear::is_warded(content, actor, affliction.status) { 0 } else { 100 - resistance };
    Chance::capped(Percent(share as u32).of(affliction.chance.percent()))
}

pub fn expose(stage: &mut Stage<'_>, who: ActorId, affliction: Affliction) {
    let Some(actor) = stage.world.map.actors.get(who).filter(|actor| !actor.hp.is_empty()) else {
        return;
    };
    if stage.dice.roll(chance_on(stage.content, actor, affliction), affliction.status, "takes hold")
    {
        afflict(stage, who, affliction.status);
    }
}

/// A second dose starts the count again.
pub fn afflict(stage: &mut Stage<'_>, who: ActorId, status: StatusId) {
    let (def, actor) = (&stage.content.statuses[status], &stage.world.map.actors[who]);
    if gear::is_warded(stage.content, actor, status) {
        return;
    }
    let (is_new, is_bad) = (!actor.has(status), def.ailment != actor.is_hostile());
    let what = Happening::Status { who: actor.kind, id: status, on: true };
    let statuses = &mut stage.actor(who).statuses;
    statuses.retain(|lasting| lasting.status != status);
    statuses.push(Lasting { status, turns_left: def.turns });
    if is_new {
        stage.narrate(
            who,
            what,
            if is_bad { Tone::Harm } else { Tone::Good },
            "are",
            &format!(" {}.", def.name),
        );
    }
}

pub fn end(stage: &mut Stage<'_>, who: ActorId, is_over: impl Fn(&Lasting) -> bool) {
    let actor = stage.actor(who);
    let (kind, ended): (_, Vec<_>) =
        (actor.kind, actor.statuses.extract_if(.., |it| is_over(it)).collect());
    for Lasting { status, .. } in ended {
        let (what, rest) = (
            Happening::Status { who: kind, id: status, on: false },
            format!(" no longer {}.", stage.content.statuses[status].name),
        );
        stage.narrate(who, what, Tone::Minor, "are", &rest);
    }
}

pub fn tick(stage: &mut Stage<'_>, who: ActorId) {
    for Lasting { status, .. } in stage.actor(who).statuses.clone() {
        let def = &stage.content.statuses[status];
        sap(stage, who, def.harm);
        heal(stage, who, def.mends);
    }
    end(stage, who, |lasting| lasting.turns_left == Some(0));
    let counts = stage.actor(who).statuses.iter_mut().filter_map(|it| it.turns_left.as_mut());
    counts.for_each(|left| *left = left.saturating_sub(1));
}

/// Open wounds pull at each step, and a fever tires.
#[inline]
pub fn step(stage: &mut Stage<'_>, who: ActorId) {
    let (content, actor) = (stage.content, stage.actor(who));
    let total = |figure: fn(&StatusDef) -> u32| {
        let each = actor.statuses.iter().map(|it| figure(&content.statuses[it.status]));
        each.fold(0, u32::saturating_add)
    };
    let (harm, toil) = (total(|status| status.harm_moving), total(|status| status.tires));
    actor.energy.lose(toil);
    sap(stage, who, harm);
}
