//! Actions that only a behaviour tree asks for.

use crate::content::{CreatureId, Effect, Percent, Text, Ticks};
use crate::engine::action::Action;
use crate::engine::rules::Context;
use crate::engine::rules::ability::{conjuring, effect};
use crate::engine::rules::combat::{battle, harm, pace};
use crate::engine::world::{ActorId, EventKind, FightNotice, WindUp};

pub struct BeginWindUp(pub Percent, pub Text);

impl Action for BeginWindUp {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let since = context.world.moves;
        let actor = context.actor(me);
        actor.wind_up = Some(WindUp { damage: self.0, since });
        context.report_about(me, |by| EventKind::WindUp { by, text: self.1.clone() });
        Ticks::TURN
    }
}

/// The blow that was wound up, at whoever is still in reach.
pub struct Unleash(pub Option<ActorId>);

impl Action for Unleash {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let took = pace::blow(context.content, context.view().actor(me));
        let wind_up = context.actor(me).wind_up.take();
        if let Some(target) = self.0
            && let Some(wind_up) = wind_up
        {
            harm::strike(context, me, target, wind_up.damage);
        } else {
            context.report_about(me, FightNotice::StruckNothing);
        }
        took
    }
}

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
