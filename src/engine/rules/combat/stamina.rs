//! What plain blows cost the party in the Realm, and how fast stamina returns there.

use crate::content::{Percent, Ticks};
use crate::engine::rules::ability::cost;
use crate::engine::rules::{View, combat};
use crate::engine::world::Actor;

/// A heavy weapon costs more and a quick one less, so that a turn of fighting costs the same.
pub fn blow_cost(view: View<'_>, striker: &Actor) -> u32 {
    if !view.is_in_realm() || striker.growth.is_none() || view.world.cheats.endless {
        return 0;
    }
    let time = combat::arms(view.content, striker, striker.pack.wielded()).time;
    let a_turn = cost::stamina_share(view, striker, view.content.figures.blow_stamina);
    Percent(100 * u32::from(time.0) / u32::from(Ticks::TURN.0)).of(a_turn)
}

/// The part of `when_full` that the actor's energy allows.
pub fn fed_regain(actor: &Actor, when_full: Percent) -> u32 {
    let most = u64::from(actor.stamina.share(when_full));
    let energy = actor.energy;
    (most * u64::from(energy.now())).checked_div(energy.max().into()).unwrap_or(most) as u32
}
