//! Choosing whom to strike.

use super::{AiContext, Behaviour};
use crate::content::WindUpSpec;
use crate::engine::action;
use crate::engine::action::{AnyAction, Strike, Unleash};
use crate::engine::rules::combat::{awareness, ranks, reach};
use crate::engine::rules::{View, party};
use crate::engine::world::{Actor, Dice, Rank, Stance};

/// A foe within `range`. A henchman picks the weakest, and anyone else leaves it to chance.
#[inline]
pub(super) fn victim<'a>(
    me: &Actor,
    view: View<'a>,
    range: impl FnOnce() -> u32,
    dice: &mut Dice,
) -> Option<&'a Actor> {
    let world = view.world;
    // Most creatures are out of sight, where only a henchman beside them is in reach.
    let is_alone = || me.pos.neighbours().all(|pos| world.map.occupant(pos).is_none());
    if me.is_hostile()
        && !view.arena().is_seen(me.pos)
        && (world.party.members.is_empty() || is_alone())
    {
        return None;
    }
    let is_peaceful = view.is_overworld() || party::stance(me) == Stance::Passive;
    if !me.is_hostile() && is_peaceful {
        return None;
    }
    let by_touch = view.def(me).champion && view.is_overworld();
    let range = if by_touch && view.arena().has_tiles() { 1 } else { range() };
    if range <= 1 && ranks::of(world, me) == Rank::Back {
        return None;
    }
    let mut foes = view.arena().targets(me, range);
    foes.retain(|foe| awareness::can_target(view, me, foe, range));
    match &foes[..] {
        [] => None,
        [only] => Some(only),
        foes if me.is_hostile() => dice.pick(foes).copied(),
        foes => foes.iter().copied().min_by_key(|foe| foe.hp.now()),
    }
}

pub struct Attack;

/// Strikes or shoots a foe in reach, whatever ground it stands on.
impl Behaviour for Attack {
    fn reason(&self, _: &Actor) -> String {
        "Attack: foe in reach".into()
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        victim(me, view, || reach::weapon_range(view, me), ai.dice).map(|foe| Strike(foe.id).into())
    }
}

impl Behaviour for WindUpSpec {
    fn reason(&self, _: &Actor) -> String {
        "WindUp: foe in reach".into()
    }

    fn choose(&self, me: &Actor, view: View<'_>, ai: &mut AiContext<'_>) -> Option<AnyAction> {
        victim(me, view, || reach::weapon_range(view, me), ai.dice)?;
        Some(action::BeginWindUp(self.damage, self.text.clone()).into())
    }
}

/// What must follow a wind-up.
pub fn unleash(me: &Actor, view: View<'_>, dice: &mut Dice) -> AnyAction {
    let marked = me.wind_up.and_then(|wind_up| wind_up.aim);
    let in_reach = || victim(me, view, || reach::weapon_range(view, me), dice).map(|foe| foe.pos);
    Unleash(marked.or_else(in_reach)).into()
}
