//! The obvious thing to do in a battle, for those who would rather not say it each turn.

use crate::engine::action;
use crate::engine::action::{Aim, Command};
use crate::engine::rules::combat::{awareness, battle, reach};
use crate::engine::rules::{View, combat};
use crate::engine::world::Actor;

/// Guards against a heavy blow that is coming, and otherwise strikes the foe that is soonest felled.
/// `None` outside a battle.
pub fn routine(view: View<'_>) -> Option<Command> {
    let target = obvious_target(view)?;
    let is_felled_first = target.wind_up.is_some() && blows_needed(view, target) == 1;
    let must_guard =
        battle::standing(view.world).any(|it| it.wind_up.is_some()) && !is_felled_first;
    let attack = Command::Attack(Aim::At(target.pos));
    let can_attack = action::plan(view, battle::acting(view.world), attack).is_ok();
    Some(if must_guard || !can_attack { Command::Guard } else { attack })
}

pub fn obvious_target(view: View<'_>) -> Option<&Actor> {
    let me = battle::acting(view.world);
    let range = reach::weapon_range(view, me);
    let can_strike = |foe: &Actor| {
        view.arena().reaches(me, foe, range).is_ok() && awareness::can_target(view, me, foe, range)
    };
    let foes = battle::foes(view.world);
    foes.min_by_key(|&foe| (!can_strike(foe), blows_needed(view, foe), foe.hp.now()))
}

fn blows_needed(view: View<'_>, foe: &Actor) -> u32 {
    let blow = combat::blow_at(view, battle::acting(view.world), foe);
    blow.needed_for(foe.hp.now()).unwrap_or(u32::MAX)
}
