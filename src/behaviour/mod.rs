//! How creatures decide. A behaviour changes nothing; what it needs to remember is on the actor.

mod attack;
mod follow;
mod trails;
mod wander;

pub use follow::notice;
pub use trails::Trails;

use crate::action::AnyAction;
use crate::content::BehaviourSpec;
use crate::rules::Scene;
use crate::world::{Actor, Dice};

pub trait Behaviour {
    /// The action that this behaviour offers, if any.
    fn choose(&self, me: &Actor, scene: Scene<'_>, wits: &mut Wits<'_>) -> Option<AnyAction>;
}

/// What deciding may use up.
pub struct Wits<'a> {
    pub dice: &'a mut Dice,
    pub trails: &'a mut Trails,
}

#[inline]
fn behaviour(spec: &BehaviourSpec) -> &dyn Behaviour {
    match spec {
        BehaviourSpec::Attack => &attack::Attack,
        BehaviourSpec::Follow(follow) => follow,
        BehaviourSpec::Wander => &wander::Wander,
    }
}

/// The action of the first behaviour that offers one.
#[inline]
pub fn decide(me: &Actor, scene: Scene<'_>, wits: &mut Wits<'_>) -> Option<AnyAction> {
    scene.def(me).behaviours.iter().find_map(|spec| behaviour(spec).choose(me, scene, wits))
}
