//! The obvious thing to do in a battle, for those who would rather not say it each turn.

use super::Game;
use crate::action::{Aim, Order};
use crate::content::{Percent, capitalise};
use crate::rules::{Scene, battle, combat};
use crate::world::Actor;

/// Guards against a heavy blow that is coming, and otherwise strikes the foe that is soonest felled.
/// `None` outside a battle.
pub fn routine(scene: Scene<'_>) -> Option<Order> {
    let target = obvious_target(scene)?;
    let is_felled_first = target.poise.is_some() && blows_needed(scene, target) == 1;
    let must_guard = battle::standing(scene.world).any(|it| it.poise.is_some()) && !is_felled_first;
    Some(if must_guard { Order::Guard } else { Order::Attack(Aim::At(target.pos)) })
}

pub fn obvious_target(scene: Scene<'_>) -> Option<&Actor> {
    let foes = battle::foes(scene.world);
    foes.min_by_key(|&foe| (blows_needed(scene, foe), foe.hp.now()))
}

fn blows_needed(scene: Scene<'_>, foe: &Actor) -> u32 {
    let blow = combat::blow_at(scene, battle::acting(scene.world), foe);
    blow.needed_for(foe.hp.now()).unwrap_or(u32::MAX)
}

/// Under this share of their HP, a fighter is worth a thought.
const LOW: Percent = Percent(35);

/// Why the player would want the next turn for themselves.
pub fn alarm(game: &Game) -> Option<String> {
    let scene = game.scene();
    if battle::standing(scene.world).any(|foe| foe.poise.is_some()) {
        return Some("A heavy blow is coming.".to_owned());
    }
    let forecast = game.forecast_order(routine(scene)?).ok()?;
    let is_in_danger = |it: &&Actor| it.hp.is_under(LOW) || forecast.falls.contains_key(&it.id);
    let friend = battle::friends(scene.world).find(is_in_danger)?;
    Some(capitalise(&format!("{} in danger.", scene.does(friend, "are"))))
}
