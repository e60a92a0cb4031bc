//! Whether a battle is worth the player's attention.

use super::next_move;
use crate::content::{Effect, Percent, Ticks};
use crate::engine::game::{Game, routine};
use crate::engine::rules::View;
use crate::engine::rules::combat::{self, battle, pace, status};
use crate::engine::world::Actor;

/// Losing more than this share of the HP that one began the battle with is a risk.
const SMALL_LOSS: Percent = Percent(20);
/// The turns that are allowed for bad luck.
const SPARE_TURNS: u64 = 1;
/// A battle that would last longer is the player's to fight, or to leave.
const MOST_TURNS: u64 = 12;

/// Whether plain blows will win, with nobody falling or losing much.
pub fn is_negligible(game: &Game) -> bool {
    let view = game.view();
    let can_afford = |friend: &Actor| {
        let is_ailing = friend.statuses.iter().any(|it| view.content.statuses[it.status].ailment);
        let began_with = status::ceiling(view.world, friend);
        let lost = u64::from(began_with.saturating_sub(friend.hp.now()));
        let allowed = u64::from(SMALL_LOSS.of(began_with));
        !is_ailing && worst_loss(view, friend).is_some_and(|it| lost + it <= allowed)
    };
    battle::foes(view.world).all(|foe| is_ordinary(view, foe))
        && battle::friends(view.world).all(can_afford)
        && routine(view)
            .and_then(|command| game.forecast(command).ok())
            .is_some_and(|forecast| !forecast.is_grave() && forecast.falls.is_empty())
}

/// The effects of each of a foe's abilities.
fn abilities<'a>(view: View<'a>, foe: &Actor) -> impl Iterator<Item = &'a [Effect]> + use<'a> {
    let ids = view.content.creatures[foe.kind].abilities().into_iter();
    ids.map(move |id| &view.content.ability(id).effects[..])
}

fn is_ordinary(view: View<'_>, foe: &Actor) -> bool {
    let def = view.def(foe);
    let is_thief =
        abilities(view, foe).any(steals) || def.triggers.iter().any(|it| steals(&it.effects));
    !def.boss && !def.champion && !is_thief
}

fn steals(effects: &[Effect]) -> bool {
    effects.iter().any(|effect| match effect {
        Effect::Steal(_) => true,
        Effect::Strike(strike) => steals(&strike.on_hit),
        Effect::Dash { on_reach, .. } => steals(on_reach),
        Effect::If { then, otherwise, .. } => steals(then) || steals(otherwise),
        _ => false,
    })
}

/// What `friend` would lose if every foe did its worst to them alone, and never missed, for as long
/// as the party takes to beat it. `None` if that takes too long.
fn worst_loss(view: View<'_>, friend: &Actor) -> Option<u64> {
    let turn = u64::from(Ticks::TURN.0);
    let blow_time = |actor: &Actor| {
        u64::from(pace::scaled_time(view, actor, pace::blow(view.content, actor)).0).max(1)
    };
    let mut foes: Vec<&Actor> = battle::foes(view.world).collect();
    foes.sort_by_key(|foe| foe.hp.now());
    let mut turns = SPARE_TURNS;
    let mut loss = 0;
    for foe in foes {
        // In hundredths of a hit point.
        let dealt = |it: &Actor| combat::blow_at(view, it, foe).expected() * turn / blow_time(it);
        let dealt_a_turn: u64 = battle::friends(view.world).map(dealt).sum();
        turns += (u64::from(foe.hp.now()) * 100).div_ceil(dealt_a_turn.max(1));
        if turns > MOST_TURNS {
            return None;
        }
        let worst = abilities(view, foe)
            .map(|effects| next_move::damage(view, foe, friend, effects))
            .fold(combat::blow_at(view, foe, friend).damage, u32::max);
        loss += u64::from(worst) * (turns * turn).div_ceil(blow_time(foe));
    }
    Some(loss)
}
