//! Staying alive: raising a guard, and running from a battle.

use crate::content::Ticks;
use crate::engine::action::Action;
use crate::engine::rules::combat::{battle, ranks, status};
use crate::engine::rules::{Context, RefusalKind, View};
use crate::engine::world::{ActorId, EventKind, FightNotice, Rank};

/// Raises a guard, which holds until the actor's next action.
pub struct Guard;

impl Action for Guard {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        context.actor(me).is_guarding = true;
        context.report_about(me, |by| EventKind::Guard { by });
        Ticks::TURN
    }
}

/// Tries to flee from a battle. One roll decides for the whole party.
pub struct Flee;

impl Flee {
    pub fn plan(view: View<'_>) -> Result<Self, RefusalKind> {
        if view.arena().has_tiles() { Err(RefusalKind::NoBattle) } else { Ok(Self) }
    }
}

impl Action for Flee {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        let runner = context.view().actor(me);
        let chance = battle::flee_chance(context.view(), runner);
        let kind = runner.kind;
        if context.dice.roll(chance, kind, "flees") {
            battle::escape(context);
        } else {
            context.report_about(me, FightNotice::FailedToFlee);
        }
        Ticks::TURN
    }
}

/// Comes to the front rank of a battle.
pub struct Advance;

impl Action for Advance {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        ranks::change(context, me, Rank::Front);
        Ticks::TURN
    }
}

/// The action that a stun takes away.
pub struct Stunned;

impl Action for Stunned {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        context.report_about(me, FightNotice::LostAction);
        status::lose_action(context, me);
        Ticks::TURN
    }
}
