use super::{Behaviour, Wits};
use crate::action::{AnyAction, Strike};
use crate::rules::Scene;
use crate::world::Actor;

pub struct Attack;

/// Strikes an adjacent foe, whatever ground it stands on.
impl Behaviour for Attack {
    fn reason(&self, _: &Actor) -> String {
        "Attack: foe in reach".into()
    }

    fn choose(&self, me: &Actor, scene: Scene<'_>, _: &mut Wits<'_>) -> Option<AnyAction> {
        // Most creatures are far from the party, and one comparison is cheaper than eight tiles.
        if me.is_hostile() && !me.pos.is_beside(scene.world.player().pos) {
            return None;
        }
        let foe =
            scene.world.map.actors_beside(me.pos).find(|other| other.side.opposes(me.side))?;
        Some(Strike(foe.id).into())
    }
}
