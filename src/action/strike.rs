use super::{Action, Aim};
use crate::content::{Percent, Ticks};
use crate::rules::{Refusal, Scene, Stage, battle, harm, pace, reach};
use crate::world::{Actor, ActorId};

/// One blow or shot at a foe in reach.
pub struct Strike(pub ActorId);

impl Strike {
    pub(super) fn plan(scene: Scene<'_>, me: &Actor, aim: Option<Aim>) -> Result<Self, Refusal> {
        Aim::foe(aim, scene, me, reach::weapon_range(scene, me)).map(|target| Self(target.id))
    }
}

impl Action for Strike {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let scene = stage.scene();
        if battle::is_challenge(scene, scene.actor(me), scene.actor(self.0)) {
            battle::engage(stage, me, self.0);
            return Ticks::FREE;
        }
        let took = pace::blow(scene.content, scene.actor(me));
        harm::strike(stage, me, self.0, Percent::WHOLE);
        took
    }

    fn warning(&self, me: ActorId, scene: Scene<'_>) -> Option<String> {
        let (foe, def) = (scene.actor(self.0), scene.def(scene.actor(self.0)));
        (def.boss && battle::is_challenge(scene, scene.actor(me), foe)).then(|| {
            format!(
                "This challenges {} (level {}, {} HP) to battle.",
                def.the(),
                foe.level,
                foe.hp.now()
            )
        })
    }
}
