//! What happens when a blow is struck.

use super::combat::{self, Arms};
use super::{Scene, Stage, battle, defeat, effect, growth, status};
use crate::content::Percent;
use crate::world::{Actor, ActorId, Cause, Graded, Happening, Quarry, Tone};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Hit(u32),
    Blocked,
    Missed,
}

/// Whether someone is still there to strike, or to be struck.
pub fn is_up(stage: &Stage<'_>, id: ActorId) -> bool {
    stage.world.map.actors.get(id).is_some_and(|actor| !actor.hp.is_empty() && !actor.is_calmed)
}

/// Rolls one blow at `force` times its damage. If it lands, returns its damage before armour.
pub fn strike(stage: &mut Stage<'_>, by: ActorId, target: ActorId, force: Percent) -> Option<u32> {
    if !is_up(stage, by) || !is_up(stage, target) {
        return None;
    }
    let scene = Scene { content: stage.content, world: stage.world };
    let (content, attacker, victim) = (scene.content, scene.actor(by), scene.actor(target));
    let arms = combat::arms(content, attacker, attacker.pack.wielded());
    let blow = combat::blow_of(scene, attacker, arms, force);
    let met = combat::against(content, blow, arms.is_ranged, victim);
    let undodged = combat::after_dodging(content, victim, blow.hit);
    let outcome = match stage.dice.grade(met.hit, undodged, attacker.kind, "hits") {
        Graded::Success => Outcome::Hit(met.damage),
        Graded::NearMiss => Outcome::Blocked,
        Graded::Failure => Outcome::Missed,
    };
    let blocked_with = combat::block(content, victim, arms.is_ranged).map(|(skill, _)| skill);
    growth::practise(stage.actor(by), arms.skill());
    blocked_with.into_iter().for_each(|skill| growth::practise(stage.actor(target), skill));
    report(stage, by, target, outcome, |scene, attacker, victim| {
        tell_blow(scene, attacker, victim, outcome)
    });
    let Outcome::Hit(damage) = outcome else { return None };
    wound(stage, by, target, damage);
    follow_through(stage, by, target, arms, damage);
    Some(blow.damage)
}

fn follow_through(stage: &mut Stage<'_>, by: ActorId, target: ActorId, arms: Arms, damage: u32) {
    let drained = status::heal(stage, by, arms.drains.of(damage));
    if drained > 0 {
        stage.narrate(by, Happening::Message, Tone::Minor, "drain", &format!(" {drained} HP."));
    }
    if is_up(stage, target) {
        arms.inflicts.into_iter().for_each(|affliction| status::expose(stage, target, affliction));
    } else if is_up(stage, by) {
        growth::count_kill(stage.actor(by), arms.is_ranged);
    }
}

/// Damage that cannot miss, though armour counts. `what` names it: "the shock".
pub fn blast(stage: &mut Stage<'_>, by: ActorId, target: ActorId, damage: u32, what: &str) {
    if !is_up(stage, target) || stage.world.map.actors.get(by).is_none() {
        return;
    }
    let damage = combat::after_armour(stage.content, stage.scene().actor(target), damage);
    report(stage, by, target, Outcome::Hit(damage), |scene, _, victim| {
        format!("{what} hits {} for {damage}.", scene.def(victim).the())
    });
    wound(stage, by, target, damage);
}

fn report(
    stage: &mut Stage<'_>,
    by: ActorId,
    target: ActorId,
    outcome: Outcome,
    text: impl FnOnce(Scene<'_>, &Actor, &Actor) -> String,
) {
    let (attacker, victim) = (stage.scene().actor(by), stage.scene().actor(target));
    let (hit, damage, tone) = match outcome {
        Outcome::Hit(damage) if victim.is_hostile() => (true, damage, Tone::Plain),
        Outcome::Hit(damage) => (true, damage, Tone::Harm),
        Outcome::Blocked | Outcome::Missed => (false, 0, Tone::Minor),
    };
    let (at, from) = (victim.pos, attacker.pos);
    let what = Happening::Attack { by: attacker.kind, target: victim.kind, hit, damage, at, from };
    stage.witness(at, what, tone, |scene| text(scene, scene.actor(by), scene.actor(target)));
}

fn tell_blow(scene: Scene<'_>, attacker: &Actor, victim: &Actor, outcome: Outcome) -> String {
    let (who, whom) = (scene.def(attacker).the(), scene.def(victim).the());
    let (hits, misses) = if attacker.id.is_player() {
        let weapon = attacker
            .pack
            .wielded()
            .and_then(|stack| scene.content.items[stack.item].weapon.as_ref());
        (weapon.map_or("punch", |weapon| weapon.verb.as_deref().unwrap_or("hit")), "miss")
    } else {
        (scene.def(attacker).verb.as_deref().unwrap_or("hits"), "misses")
    };
    match outcome {
        Outcome::Hit(damage) => format!("{who} {hits} {whom} for {damage}."),
        Outcome::Blocked => format!("{} {who}.", scene.does(victim, "block")),
        Outcome::Missed => format!("{who} {misses} {whom}."),
    }
}

fn wound(stage: &mut Stage<'_>, by: ActorId, target: ActorId, damage: u32) {
    let (was_at_peace, is_spared) =
        (stage.world.battle.is_none(), target.is_player() && stage.world.cheats.god);
    battle::engage(stage, by, target);
    if is_spared {
        return;
    } else if was_at_peace {
        battle::begin_wounded(stage.world, target, damage);
    }
    let (kind, last_known) = (stage.actor(by).kind, stage.actor(by).pos);
    let cause = if by == target { Cause::OwnBlow } else { Cause::Creature(kind) };
    let def = &stage.content.creatures[stage.actor(target).kind];
    let victim = stage.actor(target);
    victim.hp.lose(damage);
    if victim.hp.is_empty() {
        return defeat::fall(stage, target, cause);
    } else if victim.is_hostile() && def.follow().is_some() {
        victim.quarry = Some(Quarry { id: by, turns_unseen: 0, provoked: true, last_known });
    }
    while let Some(victim) = stage.world.map.actors.get_mut(target).filter(|it| it.phase < u8::MAX)
        && let Some(phase) = def.phases.get(usize::from(victim.phase))
        && victim.hp.is_under(phase.under)
    {
        victim.phase += 1;
        let at = victim.pos;
        effect::apply(stage, &phase.effects, target, at);
    }
}
