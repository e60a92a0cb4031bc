//! Staying alive: raising a guard, and running from a battle.

use crate::content::Ticks;
use crate::engine::action::Action;
use crate::engine::rules::combat::battle;
use crate::engine::rules::{Context, Refusal, View};
use crate::engine::world::{ActorId, EventKind, Tone};

/// It holds until the next action.
pub struct Guard;

impl Action for Guard {
    fn perform(&self, me: ActorId, context: &mut Context<'_>) -> Ticks {
        context.actor(me).is_guarding = true;
        let what = EventKind::Guard { by: context.actor(me).kind };
        context.narrate(me, what, Tone::Plain, "raise", " a guard.");
        Ticks::TURN
    }
}

/// One runs for the whole party.
pub struct Flee;

impl Flee {
    pub fn plan(view: View<'_>) -> Result<Self, Refusal> {
        view.world
            .battle
            .as_ref()
            .map(|_| Self)
            .ok_or_else(|| Refusal::new("There is no battle to flee from."))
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
            context.narrate(
                me,
                EventKind::Message,
                Tone::Warning,
                "find",
                " no opening to flee by.",
            );
        }
        Ticks::TURN
    }
}
