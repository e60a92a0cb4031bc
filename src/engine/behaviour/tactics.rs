//! The leaves that neither walk nor strike a plain blow.

use super::attack::victim;
use super::{AiContext, Behaviour};
use crate::content::{AbilityId, Effect, Hits, Shape, SkillId, SpellId, Summon};
use crate::engine::action::{
    Aim, AnyAction, ApplyEffects, CallForHelp, Guard, UseAbility, UseItem, Wait,
};
use crate::engine::rules::View;
use crate::engine::rules::ability::judge::Worth;
use crate::engine::rules::ability::{area, cost, judge};
use crate::engine::rules::combat::awareness::Awareness;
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
                return spell.aim.is_for_friends() && would_help(view, &spell.effects, me);
            }
            judge::worth(view, effect, me) == Worth::Useful
        };
        let index = stacks.position(|it| {
            view.content.items[it.item].effects_at(it.upgrades).iter().any(is_wanted)
        })?;
        Some(UseItem { owner: me.id, index, aim: me.pos }.into())
    }
}

impl Behaviour for SpellId {
    fn reason(&self, _: &Actor) -> String {
        format!("Cast: {self}")
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        use_ability(AbilityId::Spell(*self), me, view, ai)
    }
}

impl Behaviour for SkillId {
    fn reason(&self, _: &Actor) -> String {
        format!("Skill: {self}")
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        use_ability(AbilityId::Skill(*self), me, view, ai)
    }
}

/// At a foe whom it would cover, or on a friend whom it would help.
pub(super) fn use_ability(
    id: AbilityId,
    me: &Actor,
    view: View<'_>,
    ai: &mut AiContext<'_>,
) -> Option<AnyAction> {
    let def = view.content.ability(id);
    let arena = view.arena();
    cost::check(view, me, id).ok()?;
    let covers = |aim, other: &Actor| {
        area::of(view, me, def.aim, aim, Hits::Everyone).creatures.contains(&other.id)
    };
    let needs_help =
        |friend: &&Actor| friend.side == me.side && would_help(view, &def.effects, friend);
    let aim = match def.aim {
        Shape::Leap { .. } | Shape::Swing { .. } => return None,
        Shape::User => {
            Some(me).filter(needs_help).filter(|_| arena.is_seen(me.pos) && is_alert(view, me))?.pos
        }
        Shape::Friend | Shape::Party => {
            [me].into_iter().chain(arena.in_range(me, 1)).find(needs_help)?.pos
        }
        Shape::Ball { range: 0, radius } if def.hits == Hits::Friends => {
            let area = area::around(view, me, me.pos, radius, Hits::Friends);
            let mut friends =
                area.creatures.into_iter().filter(|&it| it != me.id).map(|it| view.actor(it));
            friends.find(needs_help).filter(|_| is_alert(view, me)).map(|_| me.pos)?
        }
        Shape::Ball { range: 0, radius } => victim(me, view, || radius.into(), ai.dice)
            .filter(|foe| covers(me.pos, foe))
            .map(|_| me.pos)?,
        shape => {
            let range = || shape.range(reach::weapon_range(view, me)).unwrap_or(1);
            victim(me, view, range, ai.dice).filter(|foe| covers(foe.pos, foe))?.pos
        }
    };
    let aim = Some(Aim::At(aim)).filter(|_| aim != me.pos);
    UseAbility::plan(view, me, id, aim).ok().map(AnyAction::from)
}

fn is_alert(view: View<'_>, me: &Actor) -> bool {
    !me.is_hostile() && view.world.sees_a_foe() || Awareness::of(view, me) == Awareness::Hunting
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
