//! The obvious thing to do in a battle, for those who would rather not say it each turn.

use super::Game;
use crate::content::{Percent, capitalise};
use crate::engine::action::{Aim, CommandKind};
use crate::engine::rules::combat::battle;
use crate::engine::rules::{View, combat};
use crate::engine::world::Actor;

/// Guards against a heavy blow that is coming, and otherwise strikes the foe that is soonest felled.
/// `None` outside a battle.
pub fn routine(view: View<'_>) -> Option<CommandKind> {
    let target = obvious_target(view)?;
    let is_felled_first = target.wind_up.is_some() && blows_needed(view, target) == 1;
    let must_guard =
        battle::standing(view.world).any(|it| it.wind_up.is_some()) && !is_felled_first;
    Some(if must_guard { CommandKind::Guard } else { CommandKind::Attack(Aim::At(target.pos)) })
}

pub fn obvious_target(view: View<'_>) -> Option<&Actor> {
    let foes = battle::foes(view.world);
    foes.min_by_key(|&foe| (blows_needed(view, foe), foe.hp.now()))
}

fn blows_needed(view: View<'_>, foe: &Actor) -> u32 {
    let blow = combat::blow_at(view, battle::acting(view.world), foe);
    blow.needed_for(foe.hp.now()).unwrap_or(u32::MAX)
}

/// Under this share of their HP, a fighter is worth a thought.
const LOW: Percent = Percent(35);

/// Why the player would want the next turn for themselves.
pub fn alarm(game: &Game) -> Option<String> {
    let view = game.view();
    if battle::standing(view.world).any(|foe| foe.wind_up.is_some()) {
        return Some("A heavy blow is coming.".to_owned());
    }
    let forecast = game.forecast(routine(view)?).ok()?;
    let is_in_danger = |it: &&Actor| it.hp.is_under(LOW) || forecast.falls.contains_key(&it.id);
    let friend = battle::friends(view.world).find(is_in_danger)?;
    Some(capitalise(&format!("{} in danger.", view.does(friend, "are"))))
}
