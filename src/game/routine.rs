//! The obvious thing to do in a battle, for those who would rather not say it each turn.

use crate::action::{Aim, Order};
use crate::rules::{Scene, battle, combat};

/// Guards against a heavy blow that is coming, and otherwise strikes the foe that is soonest felled.
/// `None` outside a battle.
pub fn routine(scene: Scene<'_>) -> Option<Order> {
    let me = battle::acting(scene.world);
    let foes = || battle::standing(scene.world).filter(|actor| actor.is_hostile());
    let blows_needed =
        |foe| combat::blow_at(scene, me, foe).needed_for(foe.hp.now()).unwrap_or(u32::MAX);
    let target = foes().min_by_key(|&foe| (blows_needed(foe), foe.hp.now()))?;
    let is_felled_first = target.poise.is_some() && blows_needed(target) == 1;
    let must_guard = foes().any(|foe| foe.poise.is_some()) && !is_felled_first;
    Some(if must_guard { Order::Guard } else { Order::Attack(Aim::At(target.pos)) })
}
