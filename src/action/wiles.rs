//! Actions that only a behaviour tree asks for.

use super::Action;
use crate::content::{CreatureId, Effect, Percent, Text, Ticks};
use crate::rules::{Stage, battle, conjuring, effect, harm, pace};
use crate::world::{ActorId, Happening, Poise, Tone};

pub struct WindUp(pub Percent, pub Text);

impl Action for WindUp {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let since = stage.world.moves;
        let actor = stage.actor(me);
        actor.poise = Some(Poise { damage: self.0, since });
        let (pos, what) = (actor.pos, Happening::WindUp { by: actor.kind });
        stage.witness(pos, what, Tone::Warning, |_| self.1.to_string());
        Ticks::TURN
    }
}

/// The blow that was wound up, at whoever is still in reach.
pub struct Unleash(pub Option<ActorId>);

impl Action for Unleash {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let took = pace::blow(stage.content, stage.scene().actor(me));
        match (self.0, stage.actor(me).poise.take()) {
            (Some(target), Some(poise)) => _ = harm::strike(stage, me, target, poise.damage),
            _ => stage.narrate(me, Happening::Message, Tone::Good, "strike", " the empty ground."),
        }
        took
    }
}

pub struct Summoning(pub CreatureId);

impl Action for Summoning {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        stage.narrate(me, Happening::Message, Tone::Warning, "call", " for help.");
        let near = stage.actor(me).pos;
        conjuring::conjure(stage, self.0, near).into_iter().for_each(|id| battle::join(stage, id));
        Ticks::TURN
    }
}

/// Effects that a creature brings on itself and its tile.
pub struct Invocation(pub Vec<Effect>);

impl Action for Invocation {
    fn perform(&self, me: ActorId, stage: &mut Stage<'_>) -> Ticks {
        let at = stage.actor(me).pos;
        effect::apply(stage, &self.0, me, at);
        Ticks::TURN
    }
}
