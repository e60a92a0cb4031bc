//! The skills that weapons carry.

use std::cmp::Reverse;

use super::{Action, Aim, Strike, Walk};
use crate::content::{Chance, Percent, Side, SkillId, Technique, Ticks, Traits};
use crate::grid::Pos;
use crate::rules::{Refusal, Scene, Stage, combat, items};
use crate::world::{Actor, ActorId, Happening, Stack, Tone};

pub struct UseSkill {
    skill: SkillId,
    /// The place in the pack of the weapon that has it.
    weapon: usize,
    target: Option<ActorId>,
}

pub fn stamina_cost(scene: Scene<'_>, me: &Actor, skill: SkillId) -> u32 {
    if scene.world.cheats.endless {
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
        let def = &scene.content.skills[skill];
        let Some(weapon) = weapon_with(scene, me, skill) else {
            return Err(Refusal::new(format!("You carry no weapon that has {}.", def.name)));
        };
        let (cost, stamina) = (stamina_cost(scene, me, skill), me.stamina.now());
        if stamina < cost {
            return Err(Refusal::new(format!(
                "{} takes {cost} stamina, and you have {stamina}.",
                def.name
            )));
        }
        let target =
            def.technique.needs_target().then(|| Strike::plan(scene, me, aim)).transpose()?;
        Ok(Self { skill, weapon, target: target.map(|strike| strike.0) })
    }
}

impl Action for UseSkill {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let def = &stage.content.skills[self.skill];
        let cost = stamina_cost(stage.scene(), stage.scene().actor(me), self.skill);
        stage.actor(me).stamina.lose(cost);
        if !stage.actor(me).pack.stacks()[self.weapon].is_wielded() {
            items::wield(stage, me, Some(self.weapon));
        }
        stage.report(
            Happening::Skill { id: self.skill },
            Tone::Plain,
            format!("You use {}.", def.name),
        );
        match (def.technique, self.target) {
            (Technique::Focus { bonus, hit, turns }, _) => focus(stage, me, bonus, hit, turns),
            (Technique::StrikeAndStep, Some(target)) => strike_and_step(stage, me, target),
            (Technique::Slam { splash }, Some(target)) => slam(stage, me, target, splash),
            (_, None) => {}
        }
        Ticks::TURN
    }

    fn warning(&self, me: ActorId, scene: Scene<'_>) -> Option<String> {
        let (me, def) = (scene.actor(me), &scene.content.skills[self.skill]);
        let Technique::Slam { splash } = def.technique else { return None };
        let shock =
            splash.of(combat::blow_with(scene, me, me.pack.stacks().get(self.weapon)).damage);
        let hp = me.hp.now();
        (shock >= hp).then(|| {
            format!("If {} hits, its shock of {shock} will kill you: you have {hp} HP.", def.name)
        })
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
    stage.tell(Tone::Good, format!("For {turns} turns you deal {blow}."));
}

fn strike_and_step(stage: &mut Stage<'_>, me: ActorId, target: ActorId) {
    let struck = stage.actor(target).pos;
    combat::strike(stage, me, target);
    let scene = stage.scene();
    let stepper = scene.actor(me);
    let danger = |pos: Pos| {
        let threats = || combat::threats_at(scene, stepper, pos);
        let harm: u64 = threats().map(|other| combat::blow(scene, other).expected()).sum();
        let deadly = threats().any(|other| combat::is_deadly(scene, other, stepper));
        let is_warded = scene.world.map.traits(pos).any(Traits::WARDED);
        (deadly, harm, Reverse(pos.distance(struck)), !is_warded)
    };
    let free = stepper.pos.neighbours().filter(|&pos| scene.world.map.is_free(pos, Traits::UNSAFE));
    match free.min_by_key(|&pos| danger(pos)) {
        Some(pos) => _ = Walk(pos).perform(me, stage),
        None => stage.tell(Tone::Minor, "There is nowhere to step."),
    }
}

fn slam(stage: &mut Stage<'_>, me: ActorId, target: ActorId, splash: Percent) {
    let centre = stage.actor(target).pos;
    let beside = stage.world.map.actors_beside(centre).filter(|other| other.side != Side::Neutral);
    let mut victims: Vec<ActorId> = beside.map(|other| other.id).collect();
    // The slammer comes last, so that whoever else falls to the blow falls first.
    victims.sort_by_key(|&victim| (victim == me, victim));
    if let Some(damage) = combat::strike(stage, me, target) {
        for victim in victims {
            combat::splash(stage, me, victim, splash.of(damage));
        }
    }
}
