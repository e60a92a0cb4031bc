//! The danger that the player has said yes to, so that a close fight is not a wall of questions.

use super::Forecast;
use crate::engine::action::{AnyAction, Command};
use crate::engine::game::Game;

#[derive(Default)]
pub struct AcceptedDanger(Option<Forecast>);

impl AcceptedDanger {
    /// The danger of a command, if the player must be asked about it first.
    pub fn question(&self, game: &Game, command: Command) -> Option<Forecast> {
        let forecast = game.forecast_command(command).ok().filter(Forecast::is_grave)?;
        let accepted = self.0.as_ref().filter(|_| is_still_there(game, command));
        let is_accepted = accepted.is_some_and(|accepted| !has_grown(accepted, &forecast));
        (!is_accepted).then_some(forecast)
    }

    /// To be called when the player has said yes to a command.
    pub fn accept(&mut self, game: &Game, command: Command) {
        if let Some(forecast) = self.question(game, command) {
            self.0 = Some(forecast);
        }
    }

    /// To be called before every command is carried out.
    pub fn forget_if_passed(&mut self, game: &Game, command: Command) {
        let is_grave = || game.forecast_command(command).is_ok_and(|it| it.is_grave());
        if self.0.is_some() && !game.forecast_wait().is_deadly() && !is_grave() {
            self.0 = None;
        }
    }
}

/// A danger lasts while waiting could kill. It also lasts from one blow to the next, since a slow
/// weapon or a backlash can be deadly where a wait is not.
fn is_still_there(game: &Game, command: Command) -> bool {
    matches!(game.plan_action(command), Ok(AnyAction::Strike(_) | AnyAction::Ability(_)))
        || game.forecast_wait().is_deadly()
}

fn has_grown(accepted: &Forecast, now: &Forecast) -> bool {
    now.chance > accepted.chance
        || now.threats.iter().any(|threat| !accepted.threats.contains(threat))
        || now.felled_by_action.iter().any(|id| !accepted.felled_by_action.contains(id))
}
