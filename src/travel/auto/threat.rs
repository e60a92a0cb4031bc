//! What kind of threat a foe is to a player who walks on.

use crate::content::Percent;
use crate::engine::rules::View;
use crate::engine::rules::combat::{self, Blow};
use crate::engine::world::Actor;

/// The share of the player's HP from which a blow counts as costly.
const COSTLY: Percent = Percent(20);

/// Whether the foe is up and about, and one blow of it would take a large share of the player's HP.
pub fn has_costly_blow(view: View<'_>, foe: &Actor) -> bool {
    let me = view.world.player();
    let is_costly = |blow: Blow| blow.damage >= COSTLY.of(me.hp.now());
    !foe.is_fixture && !foe.is_asleep && combat::menace(view, foe, me).is_some_and(is_costly)
}

/// Whether walking on would not shake the foe off. In a run, none is taken for a mere wanderer.
pub fn is_hunter(view: View<'_>, foe: &Actor) -> bool {
    view.world.run.is_some() || foe.target.is_some() && view.def(foe).follow().is_some()
}

pub fn is_wanderer(view: View<'_>, foe: &Actor) -> bool {
    foe.is_hostile() && view.def(foe).wanders() && !is_hunter(view, foe)
}
