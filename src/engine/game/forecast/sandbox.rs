//! A copy of what the player sees, on which several commands can be tried in a row.

use crate::content::Definitions;
use crate::engine::action::{self, Command};
use crate::engine::behaviour::PathCache;
use crate::engine::game::schedule::Schedule;
use crate::engine::rules::{Context, View};
use crate::engine::world::{Dice, World};

/// It rolls dice of its own, so it tells nothing of the game's next rolls.
pub struct Sandbox<'a> {
    content: &'a Definitions,
    world: World,
    dice: Dice,
    paths: PathCache,
}

impl<'a> Sandbox<'a> {
    /// `known` comes from `World::in_sight`.
    pub fn new(content: &'a Definitions, known: &World, luck: u32) -> Self {
        Self { content, world: known.clone(), dice: Dice::even(luck), paths: PathCache::default() }
    }

    pub fn view(&self) -> View<'_> {
        View { content: self.content, world: &self.world }
    }

    /// Plays on to the player's next move. Returns `false` if the command is refused.
    pub fn play(&mut self, command: Command) -> bool {
        let Ok(action) = action::plan(self.view(), self.world.player(), command) else {
            return false;
        };
        let Self { content, world, dice, paths } = self;
        let mut context = Context { content, world, dice, events: &mut Vec::new() };
        Schedule::begin(&mut context, &action).finish(&mut context, paths);
        world.player_mut().is_guarding = false;
        true
    }
}
