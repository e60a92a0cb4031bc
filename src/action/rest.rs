use super::Action;
use crate::content::{Ticks, Traits};
use crate::grid::Pos;
use crate::rules::{Refusal, Scene, Stage, shrine};
use crate::world::{Actor, ActorId, Happening, Tone};

/// A rest at the shrine on this tile, which fills every meter.
pub struct Rest(Pos);

impl Rest {
    pub(super) fn plan(scene: Scene<'_>, me: &Actor) -> Result<Self, Refusal> {
        let place =
            me.pos.within_reach().find(|&pos| scene.world.map.traits(pos).any(Traits::SHRINE));
        let place = place.ok_or_else(|| Refusal::new("There is no shrine in reach to rest at."))?;
        if let Some(foe) = scene.world.map.actors_beside(me.pos).find(|other| other.is_hostile()) {
            return Err(Refusal::new(format!(
                "You cannot rest with {} upon you.",
                scene.def(foe).the()
            )));
        }
        Ok(Self(place))
    }
}

impl Action for Rest {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        shrine::light(stage, self.0);
        let sleeper = stage.actor(me);
        sleeper.hp.fill();
        sleeper.stamina.fill();
        stage.report(Happening::Rest, Tone::Good, "You rest, and rise whole.");
        Ticks::TURN
    }
}
