//! The skills that weapons carry.

use std::cmp::Reverse;

use super::{Action, Aim, Walk};
use crate::content::{Affliction, Chance, Percent, Side, SkillId, Technique, Ticks, Traits};
use crate::grid::Pos;
use crate::rules::{Refusal, Scene, Stage, battle, combat, harm, items, leap, pace, reach, status};
use crate::world::{Actor, ActorId, Happening, Pack, Stack, Tone};

pub struct UseSkill {
    skill: SkillId,
    /// The pack with the weapon that has it in hand, if that is a change.
    rearmed: Option<Pack>,
    target: Option<ActorId>,
}

pub(super) fn know(scene: Scene<'_>, me: &Actor, skill: SkillId) -> Result<(), Refusal> {
    if leap::known_skills(scene, me).contains(&skill) {
        return Ok(());
    }
    let def = &scene.content.skills[skill];
    let why = if def.known_when.is_some() {
        "You have not learned"
    } else {
        "You carry no weapon that has"
    };
    Err(Refusal::new(format!("{why} {}.", def.name)))
}

pub(super) fn afford_stamina(scene: Scene<'_>, me: &Actor, skill: SkillId) -> Result<(), Refusal> {
    let (cost, stamina, name) =
        (stamina_cost(scene, me, skill), me.stamina.now(), &scene.content.skills[skill].name);
    if stamina < cost {
        return Err(Refusal::new(format!("{name} takes {cost} stamina, and you have {stamina}.")));
    }
    Ok(())
}

pub(super) fn spend_stamina(stage: &mut Stage<'_>, me: ActorId, skill: SkillId) {
    let cost = stamina_cost(stage.scene(), stage.scene().actor(me), skill);
    stage.actor(me).stamina.lose(cost);
}

pub fn stamina_cost(scene: Scene<'_>, me: &Actor, skill: SkillId) -> u32 {
    if scene.world.cheats.endless && !me.is_hostile() {
        0
    } else {
        me.stamina.share(scene.content.skills[skill].stamina)
    }
}

/// The place in the pack of the best weapon that has this skill.
pub fn weapon_with(scene: Scene<'_>, me: &Actor, skill: SkillId) -> Option<usize> {
    let has_skill = |stack: &Stack| {
        scene.content.items[stack.item]
            .weapon
            .as_ref()
            .is_some_and(|weapon| weapon.skill == Some(skill))
    };
    let preference = |stack: &Stack| (stack.is_wielded(), stack.focus.is_some(), stack.upgrades);
    let weapons = me.pack.stacks().iter().enumerate().filter(|(_, stack)| has_skill(stack));
    weapons.max_by_key(|(_, stack)| preference(stack)).map(|(index, _)| index)
}

impl UseSkill {
    pub(super) fn plan(
        scene: Scene<'_>,
        me: &Actor,
        skill: SkillId,
        aim: Option<Aim>,
    ) -> Result<Self, Refusal> {
        know(scene, me, skill)?;
        Self::known(scene, me, skill, aim)
    }

    /// For someone who is sure to know the skill, with a weapon for it or without.
    pub fn known(
        scene: Scene<'_>,
        me: &Actor,
        skill: SkillId,
        aim: Option<Aim>,
    ) -> Result<Self, Refusal> {
        afford_stamina(scene, me, skill)?;
        let sheathed =
            weapon_with(scene, me, skill).filter(|&index| !me.pack.stacks()[index].is_wielded());
        let rearmed = sheathed
            .map(|index| items::wielding(scene.content, &me.pack, Some(index)))
            .transpose()?;
        let range =
            combat::arms(scene.content, me, rearmed.as_ref().unwrap_or(&me.pack).wielded()).range;
        let target = scene.content.skills[skill]
            .technique
            .needs_target()
            .then(|| Aim::foe(aim, scene, me, range));
        Ok(Self { skill, rearmed, target: target.transpose()?.map(|foe| foe.id) })
    }
}

impl Action for UseSkill {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let def = &stage.content.skills[self.skill];
        if let Some(pack) = &self.rearmed {
            stage.actor(me).pack.clone_from(pack);
            items::announce_weapon(stage, me);
        }
        let took =
            self.target.map_or(Ticks::TURN, |_| pace::blow(stage.content, stage.scene().actor(me)));
        spend_stamina(stage, me, self.skill);
        stage.narrate(
            me,
            Happening::Skill { id: self.skill },
            Tone::Plain,
            "use",
            &format!(" {}.", def.name),
        );
        match (def.technique, self.target) {
            (Technique::Focus { bonus, hit, turns }, _) => focus(stage, me, bonus, hit, turns),
            (Technique::StrikeAndStep, Some(target)) => strike_and_step(stage, me, target),
            (Technique::Slam { splash }, Some(target)) => slam(stage, me, target, splash),
            (Technique::Blows { count, damage, inflicts }, Some(target)) => {
                (0..count).for_each(|_| special_blow(stage, me, target, damage, inflicts));
            }
            (Technique::Sweep { damage }, Some(_)) => {
                let (scene, sweeper) = (stage.scene(), stage.scene().actor(me));
                let foes: Vec<ActorId> =
                    reach::foes(scene, sweeper, reach::weapon_range(scene, sweeper))
                        .iter()
                        .map(|it| it.id)
                        .collect();
                foes.into_iter().for_each(|foe| _ = harm::strike(stage, me, foe, damage));
            }
            (Technique::Leap { .. } | Technique::Swing { .. }, _) | (_, None) => {}
        }
        took
    }
}

fn special_blow(
    stage: &mut Stage<'_>,
    me: ActorId,
    target: ActorId,
    force: Percent,
    inflicts: Option<Affliction>,
) {
    if harm::strike(stage, me, target, force).is_some() && harm::is_up(stage, target) {
        inflicts.into_iter().for_each(|affliction| status::expose(stage, target, affliction));
    }
}

fn focus(stage: &mut Stage<'_>, me: ActorId, bonus: Percent, hit: Chance, turns: u16) {
    // The turn of the cast is not one of those counted.
    let ends = stage.world.turn.after(1 + u64::from(turns));
    stage.actor(me).pack.alter_all(|stack| {
        if stack.is_wielded() {
            *stack = stack.focused(bonus, hit, ends);
        }
    });
    let blow = combat::blow(stage.scene(), stage.scene().actor(me));
    if !stage.actor(me).is_hostile() {
        let who = stage.scene().does(stage.scene().actor(me), "deal");
        stage.tell(Tone::Good, format!("For {turns} turns {who} {blow}."));
    }
}

fn strike_and_step(stage: &mut Stage<'_>, me: ActorId, target: ActorId) {
    let struck = stage.actor(target).pos;
    harm::strike(stage, me, target, Percent::WHOLE);
    if !harm::is_up(stage, me) {
        return;
    } else if stage.world.battle.is_some() {
        // With no tiles to step to, stepping back is a guard.
        stage.actor(me).is_guarding = true;
        return;
    }
    let scene = stage.scene();
    let stepper = scene.actor(me);
    let danger = |pos: Pos| {
        let threats = || combat::threats_at(scene, stepper, pos);
        let harm: u64 =
            threats().map(|other| combat::blow_at(scene, other, stepper).expected()).sum();
        let deadly = threats().any(|other| combat::is_deadly(scene, other, stepper));
        let is_warded = scene.world.map.traits(pos).any(Traits::WARDED);
        (deadly, harm, Reverse(pos.distance(struck)), !is_warded)
    };
    let shunned = Traits::UNSAFE.with(Traits::barring(stepper.side));
    let free = stepper.pos.neighbours().filter(|&pos| scene.world.map.is_free(pos, shunned));
    match free.min_by_key(|&pos| danger(pos)) {
        Some(pos) => _ = Walk(pos).perform(me, stage),
        None => stage.tell(Tone::Minor, "There is nowhere to step."),
    }
}

/// In a battle, those beside the target are the rest of its side, and the slammer.
fn slam(stage: &mut Stage<'_>, me: ActorId, target: ActorId, splash: Percent) {
    let (world, struck) = (&*stage.world, stage.scene().actor(target));
    let beside: Vec<&Actor> = match world.battle {
        Some(_) => battle::standing(world)
            .filter(|it| it.id == me || it.side == struck.side && it.id != target)
            .collect(),
        None => world.map.actors_beside(struck.pos).filter(|it| it.side != Side::Neutral).collect(),
    };
    let mut victims: Vec<ActorId> = beside.iter().map(|other| other.id).collect();
    // The slammer comes last, so that whoever else falls to the blow falls first.
    victims.sort_by_key(|&victim| (victim == me, victim));
    if let Some(damage) = harm::strike(stage, me, target, Percent::WHOLE) {
        victims
            .into_iter()
            .for_each(|victim| harm::blast(stage, me, victim, splash.of(damage), "the shock"));
    }
}
