//! Ground that hurts the party.

use super::Capability;
use crate::content::{Hazard, Side};
use crate::engine::rules::Context;
use crate::engine::rules::combat::status;
use crate::engine::world::{ActorId, FightNotice};
use crate::grid::Pos;

impl Capability for Hazard {
    fn entered(&self, who: ActorId, at: Pos, context: &mut Context<'_>) {
        if context.world.map.actors.get(who).is_none_or(|actor| actor.side != Side::Party) {
            return;
        }
        let lost = status::nonlethal_damage(context, who, self.damage);
        if lost > 0 {
            let ground = context.world.map.ground(at);
            context.report_about(who, |who| FightNotice::HurtByGround { who, hp: lost, ground });
        }
        if let Some(affliction) = self.inflicts {
            status::expose(context, who, affliction);
        }
    }
}
