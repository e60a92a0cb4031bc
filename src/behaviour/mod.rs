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

    /// Its name, and why it offered an action.
    fn reason(&self, me: &Actor) -> String;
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

/// The first behaviour that offers an action: its place in the list, and the action.
#[inline]
pub fn decide(me: &Actor, scene: Scene<'_>, wits: &mut Wits<'_>) -> Option<(u8, AnyAction)> {
    let mut specs = (0..=u8::MAX).zip(&scene.def(me).behaviours);
    specs.find_map(|(nth, spec)| Some((nth, behaviour(spec).choose(me, scene, wits)?)))
}

pub fn last_decision(me: &Actor, scene: Scene<'_>) -> String {
    let spec = me.obeyed.and_then(|nth| scene.def(me).behaviours.get(usize::from(nth)));
    spec.map_or("Wait: nothing to do".to_owned(), |spec| behaviour(spec).reason(me))
}
