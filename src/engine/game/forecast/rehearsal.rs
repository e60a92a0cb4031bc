//! What an action would do by itself, before anyone answers it.

use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::engine::game::schedule::Schedule;
use crate::engine::rules::Context;
use crate::engine::world::{Dice, Event, Probability, World};

/// An action, played by the real rules on a copy of what the player sees. Every roll succeeds.
pub struct Rehearsal {
    pub before: World,
    pub after: World,
    pub events: Vec<Event>,
    /// Whether no roll could have failed.
    pub is_certain: bool,
}

impl Game {
    /// `None` if the command would be refused.
    pub(crate) fn rehearse(&self, command: Command) -> Option<Rehearsal> {
        let action = self.plan_action(command).ok()?;
        let before = self.world.in_sight();
        let mut after = before.clone();
        let mut events = Vec::new();
        let mut has_played = false;
        // The first way is the one in which every roll succeeds. A second only shows that there is one.
        let ways = Dice::each_way(Probability::CERTAIN, |dice| {
            if std::mem::replace(&mut has_played, true) {
                return None;
            }
            let content = &self.content.0;
            let mut context = Context { content, world: &mut after, dice, events: &mut events };
            Some(Schedule::begin(&mut context, &action))
        });
        Some(Rehearsal { before, after, events, is_certain: ways.is_some() })
    }
}
