//! The skills that weapons carry.

use std::cmp::Reverse;

use crate::content::{Affliction, Chance, Percent, SkillId, Technique, Ticks, TileFlags};
use crate::engine::action::{Action, Aim, Walk};
use crate::engine::rules::ability::leap;
use crate::engine::rules::combat::{harm, pace, reach, status};
use crate::engine::rules::item::items;
use crate::engine::rules::{Context, RefusalKind, View, combat};
use crate::engine::world::{Actor, ActorId, EventKind, FightNotice, Pack, Source, Stack};
use crate::grid::Pos;

pub struct UseSkill {
    skill: SkillId,
    /// The pack with the weapon that has it in hand, if that is a change.
    rearmed: Option<Pack>,
    target: Option<ActorId>,
}

pub fn know(view: View<'_>, me: &Actor, skill: SkillId) -> Result<(), RefusalKind> {
    if leap::known_skills(view, me).contains(&skill) {
        return Ok(());
    }
    Err(RefusalKind::SkillUnknown(skill))
}

pub fn afford_stamina(view: View<'_>, me: &Actor, skill: SkillId) -> Result<(), RefusalKind> {
    let cost = stamina_cost(view, me, skill);
    let left = me.stamina.now();
    if left < cost {
        return Err(RefusalKind::LowStamina { skill, cost, left });
    }
    Ok(())
}

pub fn spend_stamina(context: &mut Context<'_>, me: ActorId, skill: SkillId) {
    let cost = stamina_cost(context.view(), context.view().actor(me), skill);
    context.actor(me).stamina.lose(cost);
}

pub fn stamina_cost(view: View<'_>, me: &Actor, skill: SkillId) -> u32 {
    if view.world.cheats.endless && !me.is_hostile() {
        0
    } else {
        me.stamina.share(view.content.skills[skill].stamina)
    }
}

/// The place in the pack of the best weapon that has this skill.
pub fn weapon_with(view: View<'_>, me: &Actor, skill: SkillId) -> Option<usize> {
    let has_skill = |stack: &Stack| {
        view.content.items[stack.item]
            .weapon
            .as_ref()
            .is_some_and(|weapon| weapon.skill == Some(skill))
    };
    let preference = |stack: &Stack| (stack.is_wielded(), stack.focus.is_some(), stack.upgrades);
    let weapons = me.pack.stacks().iter().enumerate().filter(|(_, stack)| has_skill(stack));
    weapons.max_by_key(|(_, stack)| preference(stack)).map(|(index, _)| index)
}

impl UseSkill {
    pub fn plan(
        view: View<'_>,
        me: &Actor,
        skill: SkillId,
        aim: Option<Aim>,
    ) -> Result<Self, RefusalKind> {
        know(view, me, skill)?;
        Self::known(view, me, skill, aim)
    }

    /// For someone who is sure to know the skill, with a weapon for it or without.
    pub fn known(
        view: View<'_>,
        me: &Actor,
        skill: SkillId,
        aim: Option<Aim>,
    ) -> Result<Self, RefusalKind> {
        afford_stamina(view, me, skill)?;
        let sheathed =
            weapon_with(view, me, skill).filter(|&index| !me.pack.stacks()[index].is_wielded());
        let rearmed = sheathed
            .map(|index| items::wielding(view.content, &me.pack, Some(index)))
            .transpose()?;
        let range =
            combat::arms(view.content, me, rearmed.as_ref().unwrap_or(&me.pack).wielded()).range;
        let target = view.content.skills[skill]
            .technique
            .needs_target()
            .then(|| Aim::foe(aim, view, me, range));
        Ok(Self { skill, rearmed, target: target.transpose()?.map(|foe| foe.id) })
    }
}

impl Action for UseSkill {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let def = &context.content.skills[self.skill];
        if let Some(pack) = &self.rearmed {
            context.actor(me).pack.clone_from(pack);
            items::announce_weapon(context, me);
        }
        let took = self
            .target
            .map_or(Ticks::TURN, |_| pace::blow(context.content, context.view().actor(me)));
        spend_stamina(context, me, self.skill);
        context.report_about(me, |by| EventKind::Skill { id: self.skill, by });
        match (def.technique, self.target) {
            (Technique::Focus { bonus, hit, turns }, _) => focus(context, me, bonus, hit, turns),
            (Technique::StrikeAndStep, Some(target)) => strike_and_step(context, me, target),
            (Technique::Slam { splash }, Some(target)) => slam(context, me, target, splash),
            (Technique::Blows { count, damage, inflicts }, Some(target)) => {
                for _ in 0..count {
                    special_blow(context, me, target, damage, inflicts);
                }
            }
            (Technique::Sweep { damage }, Some(_)) => {
                let view = context.view();
                let sweeper = context.view().actor(me);
                let foes: Vec<ActorId> = view
                    .arena()
                    .targets(sweeper, reach::weapon_range(view, sweeper))
                    .iter()
                    .map(|it| it.id)
                    .collect();
                for foe in foes {
                    harm::strike(context, me, foe, damage);
                }
            }
            (Technique::Leap { .. } | Technique::Swing { .. }, _) | (_, None) => {}
        }
        took
    }
}

fn special_blow(
    context: &mut Context<'_>,
    me: ActorId,
    target: ActorId,
    force: Percent,
    inflicts: Option<Affliction>,
) {
    if harm::strike(context, me, target, force).is_some()
        && harm::is_up(context, target)
        && let Some(affliction) = inflicts
    {
        status::expose(context, target, affliction);
    }
}

fn focus(context: &mut Context<'_>, me: ActorId, bonus: Percent, hit: Chance, turns: u16) {
    // The turn of the cast is not one of those counted.
    let ends = context.world.turn.after(1 + u64::from(turns));
    context.actor(me).pack.alter_all(|stack| {
        if stack.is_wielded() {
            *stack = stack.focused(bonus, hit, ends);
        }
    });
    let blow = combat::blow(context.view(), context.view().actor(me));
    if !context.actor(me).is_hostile() {
        let who = context.actor(me).kind;
        context.report(FightNotice::Focused { who, turns, damage: blow.damage, hit: blow.hit });
    }
}

fn strike_and_step(context: &mut Context<'_>, me: ActorId, target: ActorId) {
    let struck = context.actor(target).pos;
    harm::strike(context, me, target, Percent::WHOLE);
    if !harm::is_up(context, me) {
        return;
    } else if !context.view().arena().has_tiles() {
        // With no tiles to step to, stepping back is a guard.
        context.actor(me).is_guarding = true;
        return;
    }
    let view = context.view();
    let stepper = view.actor(me);
    let danger = |pos: Pos| {
        let threats = || combat::threats_at(view, stepper, pos);
        let harm: u64 =
            threats().map(|other| combat::blow_at(view, other, stepper).expected()).sum();
        let deadly = threats().any(|other| combat::is_deadly(view, other, stepper));
        let is_warded = view.world.map.tile_flags(pos).intersects(TileFlags::WARDED);
        (deadly, harm, Reverse(pos.distance(struck)), !is_warded)
    };
    let shunned = TileFlags::UNSAFE.union(TileFlags::barring(stepper.side));
    let free = stepper.pos.neighbours().filter(|&pos| view.world.map.is_free(pos, shunned));
    match free.min_by_key(|&pos| danger(pos)) {
        Some(pos) => _ = Walk(pos).perform(me, context),
        None => context.report(FightNotice::NowhereToStep),
    }
}

/// A blow whose splash hurts everyone near the target, the slammer too.
fn slam(context: &mut Context<'_>, me: ActorId, target: ActorId, splash: Percent) {
    let view = context.view();
    let beside = view.arena().splashed(view.actor(me), view.actor(target));
    let mut victims: Vec<ActorId> = beside.iter().map(|other| other.id).collect();
    // The slammer comes last, so that whoever else falls to the blow falls first.
    victims.sort_by_key(|&victim| (victim == me, victim));
    if let Some(damage) = harm::strike(context, me, target, Percent::WHOLE) {
        for victim in victims {
            harm::blast(context, me, victim, splash.of(damage), Source::Shock);
        }
    }
}
