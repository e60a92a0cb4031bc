//! Actions that only a behaviour tree asks for.

use crate::content::{CreatureId, Effect, Ticks};
use crate::engine::action::Action;
use crate::engine::rules::Context;
use crate::engine::rules::ability::{conjuring, effect};
use crate::engine::rules::combat::battle;
use crate::engine::world::{ActorId, FightNotice};

pub struct CallForHelp(pub CreatureId);

impl Action for CallForHelp {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        context.report_about(me, FightNotice::CalledForHelp);
        let near = context.actor(me).pos;
        if let Some(id) = conjuring::conjure(context, self.0, near) {
            battle::join(context, id);
        }
        Ticks::TURN
    }
}

/// Effects that a creature brings on itself and its tile.
pub struct ApplyEffects(pub Vec<Effect>);

impl Action for ApplyEffects {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let at = context.actor(me).pos;
        effect::apply(context, &self.0, me, at);
        Ticks::TURN
    }
}
