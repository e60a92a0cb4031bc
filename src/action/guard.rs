//! Staying alive: raising a guard, and running from a battle.

use super::Action;
use crate::content::Ticks;
use crate::rules::{Refusal, Scene, Stage, battle};
use crate::world::{ActorId, Happening, Tone};

/// It holds until the next action.
pub struct Guard;

impl Action for Guard {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        stage.actor(me).is_guarding = true;
        let what = Happening::Guard { by: stage.actor(me).kind };
        stage.narrate(me, what, Tone::Plain, "raise", " a guard.");
        Ticks::TURN
    }
}

/// One runs for the whole party.
pub struct Flee;

impl Flee {
    pub(super) fn plan(scene: Scene<'_>) -> Result<Self, Refusal> {
        scene
            .world
            .battle
            .as_ref()
            .map(|_| Self)
            .ok_or_else(|| Refusal::new("There is no battle to flee from."))
    }
}

impl Action for Flee {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let runner = stage.scene().actor(me);
        let (chance, kind) = (battle::flee_chance(stage.scene(), runner), runner.kind);
        if stage.dice.roll(chance, kind, "flees") {
            battle::escape(stage);
        } else {
            stage.narrate(me, Happening::Message, Tone::Warning, "find", " no opening to flee by.");
        }
        Ticks::TURN
    }
}
