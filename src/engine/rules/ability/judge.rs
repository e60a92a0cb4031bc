//! What an effect is worth. Every match here is exhaustive, so a new effect must be judged.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::content::{Effect, Percent};
use crate::engine::rules::View;
use crate::engine::rules::combat::status;
use crate::engine::world::{Actor, Meter, Pool};

/// A creature spends a turn on healing or stamina only when it has less than this share.
const WORTH_RESTORING: Percent = Percent(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// It would change nothing, so the player is warned.
    Wasted,
    /// It would do something, but a creature would not spend a turn on it.
    Slight,
    Useful,
}

/// What an effect would be worth to a friend on whom it is used.
pub fn worth(view: View<'_>, effect: &Effect, friend: &Actor) -> Worth {
    use Effect::*;
    let is_ailing = || friend.statuses.iter().any(|it| view.content.statuses[it.status].ailment);
    let topping_up = |meter: Meter| if meter.is_full() { Worth::Wasted } else { Worth::Slight };
    match *effect {
        Heal(_) | Hp(_) => {
            let hp = Meter::new(friend.hp.now(), status::ceiling(view.world, friend));
            if hp.now() < hp.share(WORTH_RESTORING) { Worth::Useful } else { topping_up(hp) }
        }
        Refresh(_) if friend.stamina.is_under(WORTH_RESTORING) => Worth::Useful,
        Refresh(_) => topping_up(friend.stamina),
        Energy(_) => topping_up(friend.energy),
        Mp(_) => topping_up(friend.mp),
        Cure(status) if !friend.has(status) => Worth::Wasted,
        CureAll if !is_ailing() => Worth::Wasted,
        Afflict(status) if friend.has(status) => Worth::Slight,
        Focus { .. } if friend.pack.wielded().is_some_and(|it| it.focus.is_some()) => Worth::Slight,
        Tell(_) | Harm(_) | Wound(_) | Strike(_) | Inflict(_) | Drain(_) | Tire(_) | Steal(_)
        | Push(_) | Pull(_) | Forget | Sleep => Worth::Slight,
        Cure(_)
        | CureAll
        | Afflict(_)
        | RaiseMaxHp(_)
        | RaiseMaxMp(_)
        | Exp(_)
        | Give(_)
        | Take(_)
        | Pay(_)
        | SetFlag(_)
        | Add(..)
        | SetCounter(..)
        | SwitchOn(_)
        | SwitchOff(_)
        | Toggle(_)
        | StartTimer(_)
        | StopTimer(_)
        | Lose
        | Show(_)
        | Say(..)
        | Become(_)
        | Change(..)
        | Wither(_)
        | Cast(_)
        | Spawn(_)
        | Morph(_)
        | Vanish
        | Teleport(_)
        | Win
        | If { .. }
        | Swap
        | Dash { .. }
        | Blink
        | Retreat(_)
        | Field(_)
        | Clear(_)
        | Gust(_)
        | Scar(_)
        | Noise(_)
        | Guard
        | Focus { .. }
        | Split
        | Me(_)
        | Around { .. } => Worth::Useful,
    }
}

/// Whether none of these effects would do a friend any good.
pub fn is_wasted(view: View<'_>, effects: &[Effect], friend: &Actor) -> bool {
    let pool = |effect| gain(effect, friend).map(|(pool, _)| pool);
    // In a battle, food is eaten for its healing, so the energy in it counts for nothing.
    let is_for_healing =
        view.world.battle.is_some() && effects.first().and_then(pool) == Some(Pool::Hp);
    !effects.is_empty()
        && effects.iter().all(|effect| {
            worth(view, effect, friend) == Worth::Wasted
                || is_for_healing && pool(effect) == Some(Pool::Energy)
        })
}

/// The figure that an effect raises, and by how much before any limit or ailment.
pub fn gain(effect: &Effect, actor: &Actor) -> Option<(Pool, u32)> {
    use Effect::*;
    match *effect {
        Heal(share) => Some((Pool::Hp, actor.hp.share(share))),
        Hp(amount) => Some((Pool::Hp, amount)),
        Refresh(share) => Some((Pool::Stamina, actor.stamina.share(share))),
        Energy(amount) => Some((Pool::Energy, amount)),
        Mp(amount) => Some((Pool::Mp, amount)),
        RaiseMaxHp(amount) => Some((Pool::MaxHp, amount)),
        RaiseMaxMp(amount) => Some((Pool::MaxMp, amount)),
        Harm(_)
        | Afflict(_)
        | Cure(_)
        | CureAll
        | Exp(_)
        | Give(_)
        | Take(_)
        | Pay(_)
        | SetFlag(_)
        | Add(..)
        | SetCounter(..)
        | SwitchOn(_)
        | SwitchOff(_)
        | Toggle(_)
        | StartTimer(_)
        | StopTimer(_)
        | Lose
        | Tell(_)
        | Show(_)
        | Say(..)
        | Become(_)
        | Change(..)
        | Wither(_)
        | Cast(_)
        | Spawn(_)
        | Morph(_)
        | Vanish
        | Teleport(_)
        | Win
        | If { .. }
        | Strike(_)
        | Wound(_)
        | Inflict(_)
        | Drain(_)
        | Tire(_)
        | Steal(_)
        | Push(_)
        | Pull(_)
        | Swap
        | Dash { .. }
        | Blink
        | Retreat(_)
        | Field(_)
        | Clear(_)
        | Gust(_)
        | Scar(_)
        | Noise(_)
        | Guard
        | Focus { .. }
        | Forget
        | Sleep
        | Split
        | Me(_)
        | Around { .. } => None,
    }
}

/// The HP that these effects restore, before any limit or ailment.
pub fn healing(effects: &[Effect], patient: &Actor) -> u32 {
    let gains = effects.iter().filter_map(|effect| gain(effect, patient));
    gains.filter(|&(pool, _)| pool == Pool::Hp).fold(0, |sum, (_, hp)| sum.saturating_add(hp))
}

/// Whether an item that has this effect may be used in a battle.
pub fn works_in_battle(effect: &Effect) -> bool {
    !matches!(effect, Effect::Teleport(_))
}
