//! Ground that hurts.

use super::Capability;
use crate::content::{Hazard, Side};
use crate::engine::rules::Context;
use crate::engine::rules::ability::modifier;
use crate::engine::rules::combat::{harm, status};
use crate::engine::rules::ground::hazard;
use crate::engine::world::{ActorId, Source};
use crate::grid::Pos;

impl Capability for Hazard {
    fn entered(&self, who: ActorId, at: Pos, context: &mut Context<'_>) {
        let view = context.view();
        let Some(actor) = view.world.map.actors.get(who) else { return };
        let Some(ground) = view.world.map.ground(at) else { return };
        if actor.side == Side::Neutral || modifier::flies(view, actor) {
            return;
        }
        let damage = hazard::damage(view, actor, self);
        harm::wear_down(context, who, damage, Source::Ground(ground));
        if let Some(affliction) = self.inflicts {
            status::expose(context, who, affliction);
        }
    }
}
