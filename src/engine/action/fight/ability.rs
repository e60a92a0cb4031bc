//! Using a skill or a spell, and winding one up.

use crate::content::{
    Ability, AbilityId, Effect, Hits, Percent, Shape, SkillId, SpellId, Text, Ticks,
};
use crate::engine::action::{Action, Aim, Warning};
use crate::engine::rules::ability::effect::Agent;
use crate::engine::rules::ability::{self, area, cost, judge, movement};
use crate::engine::rules::combat::pace;
use crate::engine::rules::item::items;
use crate::engine::rules::{Context, RefusalKind, View, combat};
use crate::engine::world::{Actor, ActorId, EventKind, FightNotice, Pack, Source, Stack, WindUp};
use crate::grid::Pos;

pub struct UseAbility {
    pub id: AbilityId,
    pub aim: Pos,
    /// The pack with the weapon that has the skill in hand, if that is a change.
    rearmed: Option<Pack>,
    /// A wand's own time.
    time: Option<Ticks>,
}

pub fn know(view: View<'_>, me: &Actor, skill: SkillId) -> Result<(), RefusalKind> {
    let is_known = ability::known_skills(view, me).contains(&skill);
    if is_known { Ok(()) } else { Err(RefusalKind::SkillUnknown(skill)) }
}

/// The place in the pack of the best weapon that has this skill.
pub fn weapon_with(view: View<'_>, me: &Actor, skill: SkillId) -> Option<usize> {
    let has_skill = |stack: &Stack| {
        view.content.items[stack.item].weapon.as_ref().is_some_and(|it| it.skill == Some(skill))
    };
    let preference = |stack: &Stack| (stack.is_wielded(), stack.focus.is_some(), stack.upgrades);
    let weapons = me.pack.stacks().iter().enumerate().filter(|(_, stack)| has_skill(stack));
    weapons.max_by_key(|(_, stack)| preference(stack)).map(|(index, _)| index)
}

impl UseAbility {
    pub fn skill(
        view: View<'_>,
        me: &Actor,
        skill: SkillId,
        aim: Option<Aim>,
    ) -> Result<Self, RefusalKind> {
        know(view, me, skill)?;
        Self::plan(view, me, AbilityId::Skill(skill), aim)
    }

    /// Without a wand, by one who knows the spell.
    pub fn spell(
        view: View<'_>,
        me: &Actor,
        spell: SpellId,
        aim: Option<Aim>,
    ) -> Result<Self, RefusalKind> {
        if !view.def(me).spells().contains(&spell) {
            return Err(RefusalKind::SpellUnknown(spell));
        }
        Self::plan(view, me, AbilityId::Spell(spell), aim)
    }

    /// For someone who is sure to know the ability.
    pub fn plan(
        view: View<'_>,
        me: &Actor,
        id: AbilityId,
        aim: Option<Aim>,
    ) -> Result<Self, RefusalKind> {
        cost::check(view, me, id)?;
        let weapon =
            if let AbilityId::Skill(skill) = id { weapon_with(view, me, skill) } else { None };
        let sheathed = weapon.filter(|&index| !me.pack.stacks()[index].is_wielded());
        let rearmed = sheathed
            .map(|index| items::wielding(view.content, &me.pack, Some(index)))
            .transpose()?;
        let weapon = rearmed.as_ref().unwrap_or(&me.pack).wielded();
        let weapon_range = combat::arms(view.content, me, weapon).range;
        let aim = Aim::point(aim, view, me, view.content.ability(id), weapon_range)?;
        Ok(Self { id, aim, rearmed, time: None })
    }

    #[must_use]
    pub fn taking(self, time: Ticks) -> Self {
        Self { time: Some(time.max(Ticks::QUICKEST)), ..self }
    }
}

fn time_of(view: View<'_>, me: &Actor, ability: &Ability) -> Ticks {
    let strikes = ability.force().is_some();
    ability.time.unwrap_or_else(|| if strikes { pace::blow(view.content, me) } else { Ticks::TURN })
}

fn announce(context: &mut Context<'_>, me: ActorId, id: AbilityId, at: Pos) {
    let user = context.actor(me);
    let from = user.pos;
    user.facing = from.direction_to(at).or(user.facing);
    context.report_about(me, |by| match id {
        AbilityId::Skill(id) => EventKind::Skill { id, by, from, at },
        AbilityId::Spell(spell) => EventKind::Cast { by, spell, from, at, price: None },
    });
}

impl Action for UseAbility {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let def = context.content.ability(self.id);
        if let Some(pack) = &self.rearmed {
            context.actor(me).pack.clone_from(pack);
            items::announce_weapon(context, me);
        }
        let user = context.view().actor(me);
        let is_hostile = user.is_hostile();
        let took = self.time.unwrap_or_else(|| time_of(context.view(), user, def));
        cost::pay(context, me, self.id);
        if is_hostile && let Some(text) = &def.wind_up {
            // A blow of a weapon follows whoever stays in reach. Anything else keeps to its tiles.
            let aim = Some(self.aim).filter(|_| def.aim != Shape::Weapon);
            let damage = def.force().unwrap_or(Percent::WHOLE);
            let wind_up =
                WindUp { damage, since: context.world.moves, ability: Some(self.id), aim };
            return begin_wind_up(context, me, wind_up, text);
        }
        announce(context, me, self.id, self.aim);
        ability::work(context, me, self.id, self.aim);
        // The party gives no warning, but takes the time for one.
        if def.wind_up.is_some() { took.plus(Ticks::TURN) } else { took }
    }

    fn warning(&self, me: ActorId, view: View<'_>) -> Option<Warning> {
        let def = view.content.ability(self.id);
        let area = area::of(view, view.actor(me), def.aim, self.aim, def.hits);
        let first = *area.creatures.first()?;
        let only_pushes =
            def.effects.iter().all(|it| matches!(it, Effect::Push(_) | Effect::Pull(_)));
        let is_wasted = |&id: &ActorId| {
            let other = view.actor(id);
            only_pushes && !movement::budges(view, other)
                || def.aim.is_for_friends() && judge::is_wasted(view, &def.effects, other)
        };
        area.creatures.iter().all(is_wasted).then_some(Warning::WastedAbility(self.id, first))
    }
}

fn begin_wind_up(context: &mut Context<'_>, me: ActorId, wind_up: WindUp, text: &Text) -> Ticks {
    let actor = context.actor(me);
    let toward = wind_up.aim.or(actor.target.map(|target| target.last_known));
    actor.facing = toward.and_then(|pos| actor.pos.direction_to(pos)).or(actor.facing);
    actor.wind_up = Some(wind_up);
    context.report_about(me, |by| EventKind::WindUp { by, text: text.clone() });
    Ticks::TURN
}

/// Announces a heavy blow of the weapon in hand.
pub struct BeginWindUp(pub Percent, pub Text);

impl Action for BeginWindUp {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let wind_up =
            WindUp { damage: self.0, since: context.world.moves, ability: None, aim: None };
        begin_wind_up(context, me, wind_up, &self.1)
    }
}

/// Lets go what was wound up. Without a tile, there is nobody left in reach.
pub struct Unleash(pub Option<Pos>);

impl Action for Unleash {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let Some(wind_up) = context.actor(me).wind_up.take() else { return Ticks::TURN };
        let def = ability::wound_up(context.content, wind_up);
        let took = time_of(context.view(), context.view().actor(me), &def);
        let Some(aim) = self.0 else {
            context.report_about(me, FightNotice::StruckNothing);
            return took;
        };
        if let Some(id) = wind_up.ability {
            announce(context, me, id, aim);
        }
        let source = wind_up.ability.map_or(Source::Unnamed, Source::from);
        // Marked tiles are struck whoever is on them. In a battle, nobody can be lured onto one.
        let is_blind = def.hits == Hits::Foes && context.view().arena().has_tiles();
        let hits = if is_blind { Hits::Others } else { def.hits };
        ability::apply(context, &def, Agent::new(me, source), aim, hits);
        took
    }
}
