use super::Action;
use crate::content::{CapabilitySpec, Effect, Ticks};
use crate::grid::Pos;
use crate::rules::{Scene, Stage, effect};
use crate::world::ActorId;

/// A hand laid on something that cannot be walked into.
pub struct Touch(Pos);

impl Touch {
    pub(super) fn plan(scene: Scene<'_>, at: Pos) -> Option<Self> {
        answer(scene, at).map(|_| Self(at))
    }
}

impl Action for Touch {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        touch(stage, me, self.0);
        Ticks::TURN
    }
}

fn answer(scene: Scene<'_>, at: Pos) -> Option<&[Effect]> {
    scene.world.map.capabilities(at).iter().find_map(|capability| match capability {
        CapabilitySpec::Touch(touch) if scene.holds(&touch.when) => Some(&touch.effects[..]),
        _ => None,
    })
}

/// Lets the tile at `at` answer a hand or a foot.
pub fn touch(stage: &mut Stage<'_>, me: ActorId, at: Pos) {
    let effects = answer(stage.scene(), at).unwrap_or_default().to_vec();
    effect::apply(stage, &effects, me, at);
}
