//! What happens when a blow is struck.

use super::{Arms, battle, defeat, status};
use crate::content::Percent;
use crate::engine::rules::ability::effect;
use crate::engine::rules::party::growth;
use crate::engine::rules::{Context, View, combat};
use crate::engine::world::{
    ActorId, Cause, EventKind, FightNotice, Graded, Manner, Source, Target,
};

/// Whether someone is still there to strike, or to be struck.
pub fn is_up(context: &Context<'_>, id: ActorId) -> bool {
    context.world.map.actors.get(id).is_some_and(|actor| !actor.hp.is_empty() && !actor.is_calmed)
}

/// Rolls one blow at `force` times its damage. If it lands, returns its damage before armour.
pub fn strike(
    context: &mut Context<'_>,
    by: ActorId,
    target: ActorId,
    force: Percent,
) -> Option<u32> {
    if !is_up(context, by) || !is_up(context, target) {
        return None;
    }
    let view = View { content: context.content, world: context.world };
    let content = view.content;
    let attacker = view.actor(by);
    let victim = view.actor(target);
    let arms = combat::arms(content, attacker, attacker.pack.wielded());
    let blow = combat::blow_of(view, attacker, arms, force);
    let met = combat::against(content, blow, arms.is_ranged, victim);
    let undodged = combat::after_dodging(content, victim, blow.hit);
    let weapon = attacker.pack.wielded().map(|stack| stack.item);
    let (manner, damage) = match context.dice.grade(met.hit, undodged, attacker.kind, "hits") {
        Graded::Success => (Manner::Blow(weapon), Some(met.damage)),
        Graded::NearMiss => (Manner::Blocked, None),
        Graded::Failure => (Manner::Blow(weapon), None),
    };
    let blocked_with = combat::block(content, victim, arms.is_ranged).map(|(skill, _)| skill);
    growth::practise(context.actor(by), arms.skill());
    if let Some(skill) = blocked_with {
        growth::practise(context.actor(target), skill);
    }
    report(context, by, target, manner, damage);
    let damage = damage?;
    wound(context, by, target, damage);
    apply_on_hit(context, by, target, arms, damage);
    Some(blow.damage)
}

fn apply_on_hit(context: &mut Context<'_>, by: ActorId, target: ActorId, arms: Arms, damage: u32) {
    let drained = status::heal(context, by, arms.drains.of(damage));
    if drained > 0 {
        context.report_about(by, |who| FightNotice::Drained { who, hp: drained });
    }
    if is_up(context, target) {
        if let Some(affliction) = arms.inflicts {
            status::expose(context, target, affliction);
        }
    } else if is_up(context, by) {
        growth::count_kill(context.actor(by), arms.is_ranged);
    }
}

/// Damage that cannot miss, though armour counts.
pub fn blast(context: &mut Context<'_>, by: ActorId, target: ActorId, damage: u32, source: Source) {
    if !is_up(context, target) || context.world.map.actors.get(by).is_none() {
        return;
    }
    let damage = combat::after_armour(context.content, context.view().actor(target), damage);
    report(context, by, target, Manner::Blast(source), Some(damage));
    wound(context, by, target, damage);
}

/// `damage` is `None` if the attack did not land.
fn report(
    context: &mut Context<'_>,
    by: ActorId,
    target: ActorId,
    manner: Manner,
    damage: Option<u32>,
) {
    let attacker = context.view().actor(by);
    let victim = context.view().actor(target);
    let attack = EventKind::Attack {
        by: attacker.kind,
        target: victim.kind,
        hit: damage.is_some(),
        damage: damage.unwrap_or(0),
        at: victim.pos,
        from: attacker.pos,
        manner,
        on_enemy: victim.is_hostile(),
    };
    context.report_at(victim.pos, attack);
}

fn wound(context: &mut Context<'_>, by: ActorId, target: ActorId, damage: u32) {
    let was_at_peace = context.world.battle.is_none();
    let is_spared = target.is_player() && context.world.cheats.god;
    battle::engage(context, by, target);
    if is_spared {
        return;
    } else if was_at_peace {
        battle::begin_wounded(context.world, target, damage);
    }
    let kind = context.actor(by).kind;
    let last_known = context.actor(by).pos;
    let cause = if by == target { Cause::OwnBlow } else { Cause::Creature(kind) };
    let def = &context.content.creatures[context.actor(target).kind];
    let victim = context.actor(target);
    victim.hp.lose(damage);
    if victim.hp.is_empty() {
        return defeat::fall(context, target, cause);
    } else if victim.is_hostile() && def.follow().is_some() {
        victim.target = Some(Target { id: by, turns_unseen: 0, provoked: true, last_known });
    }
    while let Some(victim) =
        context.world.map.actors.get_mut(target).filter(|it| it.phase < u8::MAX)
        && let Some(phase) = def.phases.get(usize::from(victim.phase))
        && victim.hp.is_under(phase.under)
    {
        victim.phase += 1;
        let at = victim.pos;
        effect::apply(context, &phase.effects, target, at);
    }
}
