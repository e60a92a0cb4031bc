use super::{Behaviour, Wits};
use crate::action::{AnyAction, Walk};
use crate::content::Traits;
use crate::rules::Scene;
use crate::world::Actor;

pub struct Wander;

/// Steps to a random neighbour that it may enter, even one that will kill it.
impl Behaviour for Wander {
    fn reason(&self, me: &Actor) -> String {
        format!("Wander: {}", if me.quarry.is_some() { "no path" } else { "no quarry" })
    }

    fn choose(&self, me: &Actor, scene: Scene<'_>, wits: &mut Wits<'_>) -> Option<AnyAction> {
        let step =
            scene.world.map.random_free_neighbour(me.pos, Traits::barring(me.side), wits.dice)?;
        Some(Walk(step).into())
    }
}
