//! Blows and wounds. Every loss of HP goes through `hurt`.

use super::{awareness, battle, defeat};
use crate::content::{Occasion, Percent, Quality, Side, Strike};
use crate::engine::rules::ability::effect::{self, Agent};
use crate::engine::rules::ability::modifier;
use crate::engine::rules::ability::trigger::{self, Moment};
use crate::engine::rules::party::growth;
use crate::engine::rules::{Context, View, combat};
use crate::engine::world::{
    ActorId, Cause, EventKind, FightNotice, Graded, Manner, Source, Target,
};

/// Whether someone is still there to strike, or to be struck.
pub fn is_up(context: &Context<'_>, id: ActorId) -> bool {
    context.world.map.actors.get(id).is_some_and(|actor| !actor.hp.is_empty() && !actor.is_calmed)
}

/// Rolls one blow, and sets off all that follows from it.
pub fn strike(context: &mut Context<'_>, agent: Agent, target: ActorId, strike: &Strike) {
    let by = agent.by;
    if by == target || !is_up(context, by) || !is_up(context, target) {
        return;
    }
    let view = View { content: context.content, world: context.world };
    let attacker = view.actor(by);
    let victim = view.actor(target);
    let at = victim.pos;
    let arms = combat::arms(view.content, attacker, attacker.pack.wielded());
    let blow = combat::blow_of(view, attacker, Some(victim), arms, strike.damage);
    let met = combat::against(view, attacker, blow, arms.is_ranged, victim);
    let undodged = combat::after_dodging(view, attacker, victim, blow.hit);
    let weapon = Manner::Blow(attacker.pack.wielded().map(|stack| stack.item));
    let blocked_with = combat::block(view, attacker, victim, arms.is_ranged).and_then(|it| it.0);
    let mut splashed = Vec::new();
    if strike.splash > Percent(0) {
        splashed.extend(view.arena().splashed(attacker, victim).iter().map(|it| it.id));
        // The striker comes last, so that whoever else falls to the blow falls first.
        splashed.sort_by_key(|&id| (id == by, id));
    }
    let facing = attacker.pos.direction_to(at);
    let outcome = context.dice.grade(met.hit, undodged, attacker.kind, "hits");
    context.actor(by).facing = facing;
    // In a run nothing grows by use, so nothing can be farmed.
    let grows = context.world.run.is_none();
    if grows {
        growth::practise(context.actor(by), arms.skill());
    }
    if let Some(skill) = blocked_with.filter(|_| grows) {
        growth::practise(context.actor(target), skill);
    }
    let between = |on, holder, other| Moment { at: Some(at), ..Moment::between(on, holder, other) };
    if outcome == Graded::Success {
        report(context, by, target, weapon, Some(met.damage));
        hurt(context, Agent::new(by, Source::Unnamed), target, met.damage);
        if grows && !is_up(context, target) && is_up(context, by) {
            growth::count_kill(context.actor(by), arms.is_ranged);
        }
        trigger::fire(context, Moment { damage: met.damage, ..between(Occasion::Hit, by, target) });
        trigger::fire(context, between(Occasion::Struck, target, by));
        let agent = Agent { damage: met.damage, aim: None, ..agent };
        effect::apply_from(context, &strike.on_hit, agent, target, at);
        for id in splashed {
            blast(context, Agent::new(by, Source::Shock), id, strike.splash.of(blow.damage));
        }
    } else {
        let is_blocked = outcome == Graded::NearMiss;
        report(context, by, target, if is_blocked { Manner::Blocked } else { weapon }, None);
        let defence = if is_blocked { Occasion::Block } else { Occasion::Dodge };
        trigger::fire(context, between(Occasion::Miss, by, target));
        trigger::fire(context, between(defence, target, by));
    }
    awareness::be_heard(context, by, at, context.content.tactics.blow_noise.into());
}

/// Damage that cannot miss, though armour counts.
pub fn blast(context: &mut Context<'_>, agent: Agent, target: ActorId, damage: u32) {
    let view = context.view();
    let Some(victim) = view.world.map.actors.get(target).filter(|_| is_up(context, target)) else {
        return;
    };
    if damage == 0 || victim.side == Side::Neutral || is_out_of_play(view, agent, target) {
        return;
    }
    // If the agent is gone by now, or is only the ground, the event names the victim twice.
    let attacker = view.world.map.actors.get(agent.by).filter(|_| !agent.source.is_of_a_tile());
    let damage = combat::after_armour(view, attacker.filter(|it| it.id != target), victim, damage);
    let agent = Agent { by: attacker.map_or(target, |it| it.id), ..agent };
    report(context, agent.by, target, Manner::Blast(agent.source), Some(damage));
    hurt(context, agent, target, damage);
}

/// A boss that waits to be challenged cannot be worn down by the ground or an ailment.
fn is_out_of_play(view: View<'_>, agent: Agent, target: ActorId) -> bool {
    let victim = view.actor(target);
    let is_from_nobody = agent.by == target || agent.source.is_of_a_tile();
    is_from_nobody && view.def(victim).boss && battle::is_challenge(view, victim, victim)
}

/// Damage from a hazard or an ailment. It ignores armour, and spares the party's last HP. Returns
/// how much it is.
pub fn wear_down(context: &mut Context<'_>, who: ActorId, damage: u32, source: Source) -> u32 {
    let agent = Agent::new(who, source);
    if damage == 0 || !is_up(context, who) || is_out_of_play(context.view(), agent, who) {
        return 0;
    }
    let view = context.view();
    let is_god = who.is_player() && view.world.cheats.god
        || modifier::is(view, view.actor(who), Quality::Deathless);
    let victim = context.actor(who);
    let most = if victim.is_hostile() { damage } else { victim.hp.now() - 1 };
    let damage = if is_god { 0 } else { damage.min(most) };
    if damage > 0 {
        if let Source::Ground(ground) = source {
            context.report_about(who, |who| FightNotice::HurtByGround {
                who,
                hp: damage,
                ground: Some(ground),
            });
        }
        hurt(context, agent, who, damage);
    }
    damage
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

/// Takes HP from a creature. Both it and the agent must be on the map.
fn hurt(context: &mut Context<'_>, agent: Agent, target: ActorId, damage: u32) {
    let by = agent.by;
    let was_at_peace = context.world.battle.is_none();
    if is_up(context, by) {
        battle::engage(context, by, target);
    }
    if target.is_player() && context.world.cheats.god {
        return;
    } else if was_at_peace {
        battle::begin_wounded(context.world, target, damage);
    }
    let attacker = context.view().actor(by);
    let cause = match agent.source {
        Source::Field(field) => Cause::Field(field),
        Source::Ground(ground) => Cause::Trap(ground),
        Source::Status(status) if by == target => Cause::Ailment(status),
        _ if by == target => Cause::OwnBlow,
        _ => Cause::Creature(attacker.kind),
    };
    let is_provoking = attacker.side == Side::Party;
    let provoker = Target { provoked: true, ..Target::seen(attacker) };
    let victim = context.actor(target);
    let before = victim.hp;
    let at = victim.pos;
    victim.hp.lose(damage);
    if victim.hp.is_empty() {
        // The killer's triggers may ask about the victim, or step onto its tile.
        let fallen = victim.clone();
        defeat::fall(context, target, cause);
        if by != target {
            let kill = Moment { at: Some(at), ..Moment::between(Occasion::Kill, by, target) };
            trigger::fire(context, Moment { fallen: Some(&fallen), ..kill });
        }
        return;
    }
    let after = victim.hp;
    if victim.is_hostile() && is_provoking {
        victim.target = Some(provoker);
    }
    awareness::wake(context, target);
    begin_phases(context, target);
    trigger::fire_those(
        context,
        Moment::new(Occasion::Hurt(Percent(0)), target),
        |trigger, _| matches!(trigger.on, Occasion::Hurt(share) if after.is_under(share) && !before.is_under(share)),
    );
}

fn begin_phases(context: &mut Context<'_>, who: ActorId) {
    let def = &context.content.creatures[context.actor(who).kind];
    while let Some(actor) = context.world.map.actors.get_mut(who).filter(|it| it.phase < u8::MAX)
        && let Some(phase) = def.phases.get(usize::from(actor.phase))
        && actor.hp.is_under(phase.under)
    {
        actor.phase += 1;
        let at = actor.pos;
        effect::apply(context, &phase.effects, who, at);
    }
}
