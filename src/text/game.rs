//! The methods of `Game` that answer in words. Each asks the engine, and words its typed answer.

use super::{event, refusal};
use crate::engine::action::{AnyAction, CommandKind};
use crate::engine::game::{Command, Danger, Forecast, Game};
use crate::engine::rules::Refusal;
use crate::engine::world::Event;

impl Game {
    /// Carries out a command, and lets the world answer.
    pub fn act(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.perform(command.0)
    }

    /// What a command could lead to before the next move. Nothing is done, and no dice are rolled.
    pub fn danger(&self, command: &Command) -> Result<Danger, Refusal> {
        self.forecast(command.0).map(|forecast| Danger::of(&forecast))
    }

    pub(crate) fn forecast(&self, command: CommandKind) -> Result<Forecast, Refusal> {
        self.forecast_command(command).map_err(|why| refusal(self.view(), why))
    }

    pub(crate) fn plan(&self, command: CommandKind) -> Result<AnyAction, Refusal> {
        self.plan_action(command).map_err(|why| refusal(self.view(), why))
    }

    pub(crate) fn perform(&mut self, command: CommandKind) -> Result<Vec<Event>, Refusal> {
        let happened = self.play(command).map_err(|why| refusal(self.view(), why))?;
        let mut events = self.take_notices();
        for event in happened {
            let message = event::message(self.view(), &event);
            events.push(Event { message, ..event });
        }
        Ok(events)
    }

    /// What the player should be asked about before this command, apart from its danger.
    pub(crate) fn warning(&self, command: CommandKind) -> Option<String> {
        self.action_warning(command).map(|warning| refusal::warning(self.view(), warning))
    }
}
