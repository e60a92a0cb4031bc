use super::{Action, Aim};
use crate::content::Ticks;
use crate::rules::{Refusal, Scene, Stage, combat};
use crate::world::{Actor, ActorId};

/// One blow at a foe in reach.
pub struct Strike(pub ActorId);

impl Strike {
    pub(super) fn plan(scene: Scene<'_>, me: &Actor, aim: Option<Aim>) -> Result<Self, Refusal> {
        let target = Aim::resolve(aim, scene, me, |other| other.side.opposes(me.side))?;
        if !target.side.opposes(me.side) {
            return Err(Refusal::new(format!("You cannot attack {}.", scene.def(target).the())));
        }
        Ok(Self(target.id))
    }
}

impl Action for Strike {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        combat::strike(stage, me, self.0);
        Ticks::TURN
    }
}
