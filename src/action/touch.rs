use super::Action;
use crate::content::{CapabilitySpec, Chest, Effect, Ticks, Traits};
use crate::grid::Pos;
use crate::rules::{Scene, Stage, effect, shrine, terrain};
use crate::world::ActorId;

/// A hand laid on something that cannot be walked into.
pub struct Touch(Pos);

impl Touch {
    pub(super) fn plan(scene: Scene<'_>, at: Pos) -> Option<Self> {
        (answer(scene, at).is_some()
            || chest(scene, at).is_some()
            || scene.world.map.traits(at).any(Traits::SHRINE))
        .then_some(Self(at))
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

fn chest(scene: Scene<'_>, at: Pos) -> Option<&Chest> {
    scene.world.map.capabilities(at).iter().find_map(|capability| match capability {
        CapabilitySpec::Chest(chest) => Some(chest),
        _ => None,
    })
}

/// Lets the tile at `at` answer a hand or a foot.
pub fn touch(stage: &mut Stage<'_>, me: ActorId, at: Pos) {
    if stage.world.map.traits(at).any(Traits::SHRINE) {
        shrine::light(stage, at);
    }
    let scene = stage.scene();
    let effects = answer(scene, at).unwrap_or_default().to_vec();
    // What a map's legend adds to a ground does not show on the tile.
    let is_visible = scene.ground(at).is_some_and(|ground| {
        let mut own = ground.capabilities.iter();
        own.any(|it| matches!(it, CapabilitySpec::Touch(touch) if touch.effects[..] == effects))
    });
    if let Some(chest) = chest(scene, at).cloned() {
        terrain::spill(stage, at, &chest);
    }
    if is_visible {
        effect::apply(stage, &effects, me, at);
    } else {
        effect::apply_secret(stage, &effects, me, at);
    }
}
