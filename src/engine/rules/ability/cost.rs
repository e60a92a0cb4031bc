//! What an ability costs, and whether its user can pay.

use crate::content::{AbilityId, Percent};
use crate::engine::rules::{Context, RefusalKind, View};
use crate::engine::world::{Actor, ActorId, Usage};

fn is_free(view: View<'_>, user: &Actor) -> bool {
    view.world.cheats.endless && !user.is_hostile()
}

pub fn stamina(view: View<'_>, user: &Actor, id: AbilityId) -> u32 {
    if is_free(view, user) {
        0
    } else {
        stamina_share(view, user, view.content.ability(id).stamina)
    }
}

/// A cost that is a share of stamina. It does not grow with the stamina that levels add, or those
/// would be of no use.
pub fn stamina_share(view: View<'_>, user: &Actor, share: Percent) -> u32 {
    share.of(user.stamina.max().min(view.def(user).stamina))
}

/// A creature that has no MP at all casts for nothing.
pub fn mp(view: View<'_>, user: &Actor, id: AbilityId) -> u32 {
    let is_innate = user.mp.max() == 0 && !user.id.is_player();
    if is_free(view, user) || is_innate { 0 } else { view.content.ability(id).mp }
}

fn usage(user: &Actor, id: AbilityId) -> Option<&Usage> {
    user.usage.iter().find(|usage| usage.ability == id)
}

/// Turns until it can be used again.
pub fn wait(view: View<'_>, user: &Actor, id: AbilityId) -> u64 {
    usage(user, id).map_or(0, |usage| view.world.turn.until(usage.ready))
}

/// `None` if it has no limit.
pub fn charges(view: View<'_>, user: &Actor, id: AbilityId) -> Option<u8> {
    let used = usage(user, id).map_or(0, |usage| usage.count);
    Some(view.content.ability(id).charges?.saturating_sub(used))
}

pub fn check(view: View<'_>, user: &Actor, ability: AbilityId) -> Result<(), RefusalKind> {
    let stamina = stamina(view, user, ability);
    let mp = mp(view, user, ability);
    let turns = wait(view, user, ability);
    if user.stamina.now() < stamina {
        Err(RefusalKind::LowStamina { ability, cost: stamina, left: user.stamina.now() })
    } else if user.mp.now() < mp {
        Err(RefusalKind::LowMp { ability, cost: mp, left: user.mp.now() })
    } else if charges(view, user, ability) == Some(0) {
        Err(RefusalKind::NoCharges(ability))
    } else if turns > 0 {
        Err(RefusalKind::CoolingDown { ability, turns })
    } else if !view.holds_for(&view.content.ability(ability).when, user, None, None) {
        Err(RefusalKind::ConditionUnmet(ability))
    } else {
        Ok(())
    }
}

pub fn pay(context: &mut Context<'_>, user: ActorId, ability: AbilityId) {
    let view = context.view();
    let def = context.content.ability(ability);
    let actor = view.actor(user);
    let stamina = stamina(view, actor, ability);
    let mp = mp(view, actor, ability);
    let is_limited = (def.cooldown > 0 || def.charges.is_some()) && !is_free(view, actor);
    let count = usage(actor, ability).map_or(1, |usage| usage.count.saturating_add(1));
    // The turn of the use is not one of those counted.
    let wait = if def.cooldown > 0 { 1 + u64::from(def.cooldown) } else { 0 };
    let ready = view.world.turn.after(wait);
    let actor = context.actor(user);
    actor.stamina.lose(stamina);
    actor.mp.lose(mp);
    if is_limited {
        actor.usage.retain(|usage| usage.ability != ability);
        actor.usage.push(Usage { ability, ready, count });
    }
}
