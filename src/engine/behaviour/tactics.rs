//! The leaves that neither walk nor strike a plain blow.

use super::attack::victim;
use super::{AiContext, Behaviour};
use crate::content::{Effect, SkillId, SpellId, Summon, Ticks};
use crate::engine::action::{
    Aim, AnyAction, ApplyEffects, CallForHelp, Cast, Guard, UseItem, UseSkill, Wait,
};
use crate::engine::rules::View;
use crate::engine::rules::ability::judge;
use crate::engine::rules::ability::judge::Worth;
use crate::engine::rules::combat::{battle, reach};
use crate::engine::world::{Actor, Origin};

/// Whether any of the effects is worth a turn to a friend.
fn would_help(view: View<'_>, effects: &[Effect], friend: &Actor) -> bool {
    effects.iter().any(|effect| judge::worth(view, effect, friend) == Worth::Useful)
}

pub struct RaiseGuard;

impl Behaviour for RaiseGuard {
    fn reason(&self, _: &Actor) -> String {
        "Guard: foe in reach".into()
    }

    fn choose(&self, me: &Actor, view: View<'_>, _: &mut AiContext<'_>) -> Option<AnyAction> {
        (!view.arena().targets(me, 1).is_empty() || reach::is_threatened(view, me))
            .then(|| Guard.into())
    }
}

pub struct Pause;

impl Behaviour for Pause {
    fn reason(&self, _: &Actor) -> String {
        "Pause: bides its time".into()
    }

    fn choose(&self, _: &Actor, _: View<'_>, _: &mut AiContext<'_>) -> Option<AnyAction> {
        Some(Wait.into())
    }
}

pub struct Drink;

impl Behaviour for Drink {
    fn reason(&self, _: &Actor) -> String {
        "Drink: has something that helps".into()
    }

    fn choose(&self, me: &Actor, view: View<'_>, _: &mut AiContext<'_>) -> Option<AnyAction> {
        let mut stacks = me.pack.stacks().iter();
        let is_wanted = |effect: &Effect| {
            if let Effect::Cast(spell) = *effect {
                let spell = &view.content.spells[spell];
                return spell.range.is_none() && would_help(view, &spell.effects, me);
            }
            judge::worth(view, effect, me) == Worth::Useful
        };
        let index = stacks.position(|it| {
            view.content.items[it.item].effects_at(it.upgrades).iter().any(is_wanted)
        })?;
        Some(UseItem { owner: me.id, index, target: me.id }.into())
    }
}

/// A creature with no MP at all casts for nothing.
impl Behaviour for SpellId {
    fn reason(&self, _: &Actor) -> String {
        format!("Cast: {self}")
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        let def = &view.content.spells[*self];
        let target = match def.range {
            _ if me.mp.max() > 0 && me.mp.now() < def.mp => return None,
            Some(range) => victim(me, view, || range.into(), ai.dice)?,
            None => {
                let friends =
                    view.arena().in_range(me, 1).into_iter().filter(|it| it.side == me.side);
                [me].into_iter()
                    .chain(friends)
                    .find(|friend| would_help(view, &def.effects, friend))?
            }
        };
        Some(Cast { spell: *self, target: target.id, time: Ticks::TURN }.into())
    }
}

impl Behaviour for SkillId {
    fn reason(&self, _: &Actor) -> String {
        format!("Skill: {self}")
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        let foe = victim(me, view, || reach::weapon_range(view, me), ai.dice)?;
        let is_focused = me.pack.wielded().is_some_and(|weapon| weapon.focus.is_some());
        let technique = view.content.skills[*self].technique;
        if technique.is_movement() || is_focused && !technique.needs_target() {
            return None;
        }
        UseSkill::known(view, me, *self, Some(Aim::At(foe.pos))).ok().map(AnyAction::from)
    }
}

impl Behaviour for Summon {
    fn reason(&self, _: &Actor) -> String {
        format!("Summon: {}", self.creature)
    }

    fn choose(&self, me: &Actor, view: View<'_>, _: &mut AiContext<'_>) -> Option<AnyAction> {
        let world = view.world;
        let is_called = |it: &&Actor| {
            it.kind == self.creature && it.origin == Origin::Conjured && !it.is_calmed
        };
        let is_alert = view.arena().is_seen(me.pos);
        let has_room = || {
            battle::has_room_for_a_foe(world)
                && world.map.actors.iter().filter(is_called).count() < self.cap.into()
        };
        (is_alert && has_room()).then(|| CallForHelp(self.creature).into())
    }
}

impl Behaviour for Vec<Effect> {
    fn reason(&self, _: &Actor) -> String {
        "Do: its own business".into()
    }

    fn choose(&self, _: &Actor, _: View<'_>, _: &mut AiContext<'_>) -> Option<AnyAction> {
        Some(ApplyEffects(self.clone()).into())
    }
}
