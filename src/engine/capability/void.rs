//! Ground that kills.

use super::Capability;
use crate::engine::rules::Context;
use crate::engine::rules::combat::defeat;
use crate::engine::world::{ActorId, Cause};
use crate::grid::Pos;

pub struct Void;

impl Capability for Void {
    fn entered(&self, who: ActorId, at: Pos, context: &mut Context<'_>) {
        let view = context.view();
        let map = &context.world.map;
        let Some(actor) = map.actors.get(who) else { return };
        let Some(ground) = map.ground(at) else { return };
        let is_god = who.is_player() && context.world.cheats.god;
        if !view.def(actor).void_immune && !is_god {
            defeat::fall(context, who, Cause::Ground(ground));
        }
    }
}
