use super::Capability;
use crate::grid::Pos;
use crate::rules::{Scene, Stage, defeat};
use crate::world::{ActorId, Cause};

pub struct Void;

impl Capability for Void {
    fn entered(&self, who: ActorId, at: Pos, stage: &mut Stage<'_>) {
        let (scene, map) = (stage.scene(), &stage.world.map);
        let (Some(actor), Some(terrain)) = (map.actors.get(who), map.terrain(at)) else { return };
        let is_god = who.is_player() && stage.world.cheats.god;
        if !scene.def(actor).void_immune && !is_god {
            defeat::fall(stage, who, Cause::Ground(terrain.ground));
        }
    }

    fn describe(&self, _: Pos, _: Scene<'_>) -> Option<String> {
        Some("It kills whoever ends a move on it.".into())
    }
}
