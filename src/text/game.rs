//! The methods of `Game` that answer in words. Each asks the engine, and words its typed answer.

use super::{event, refusal, run};
use crate::engine::action::{AnyAction, Command};
use crate::engine::game::{Danger, Forecast, Game, State};
use crate::engine::rules::Refusal;
use crate::engine::rules::run::offer;
use crate::engine::world::Event;

impl Game {
    /// The player and their map as they are now, with what the player cannot see.
    pub fn state(&self) -> State {
        let view = self.view();
        let danger = Danger::of(&Forecast::of_waiting(view));
        State { danger, ..self.state_without_danger() }
    }

    /// The forecast is the slow part of the state.
    pub(crate) fn state_without_danger(&self) -> State {
        let view = self.view();
        let mut state = State::of(view);
        if state.choices.is_empty() {
            let offerings = offer::offerings(view).into_iter();
            state.choices = offerings.map(|it| run::offer_label(view, it)).collect();
        }
        state
    }

    /// Carries out a command, and lets the world answer.
    pub fn act(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.perform(*command)
    }

    /// What a command could lead to before the next move. Nothing is done, and no dice are rolled.
    pub fn danger(&self, command: &Command) -> Result<Danger, Refusal> {
        self.forecast(*command).map(|forecast| Danger::of(&forecast))
    }

    pub(crate) fn forecast(&self, command: Command) -> Result<Forecast, Refusal> {
        self.forecast_command(command).map_err(|why| refusal(self.view(), why))
    }

    pub(crate) fn plan(&self, command: Command) -> Result<AnyAction, Refusal> {
        self.plan_action(command).map_err(|why| refusal(self.view(), why))
    }

    pub(crate) fn perform(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let happened = self.play(command).map_err(|why| refusal(self.view(), why))?;
        let mut events = self.take_notices();
        events.extend(happened.into_iter().map(|event| self.worded(event)));
        Ok(events)
    }

    /// What happened as the game began or was loaded. Whatever is not taken here comes with the
    /// next command's events.
    pub(crate) fn take_notices(&mut self) -> Vec<Event> {
        self.take_untold().into_iter().map(|event| self.worded(event)).collect()
    }

    fn worded(&self, mut event: Event) -> Event {
        event.message = event.message.take().or_else(|| event::message(self.view(), &event));
        event
    }

    /// What the player should be asked about before this command, apart from its danger.
    pub(crate) fn warning(&self, command: Command) -> Option<String> {
        self.action_warning(command).map(|warning| refusal::warning(self.view(), warning))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Content, ItemId};
    use crate::engine::rules::RefusalKind;
    use crate::engine::world::{EventKind, ItemNotice, Stack};
    use crate::grid::Direction;

    fn beside_a_sword() -> Game {
        let content = Content::builder().map("yard", "@1").start("yard").build().unwrap();
        Game::new(&content, 7).unwrap()
    }

    #[test]
    fn the_engine_reports_data_and_only_the_facade_adds_words() {
        let step = Command::Move(Direction::East);
        let sword = Stack::new(ItemId::new("broadsword"), 1);
        let bare = beside_a_sword().play(step).unwrap();
        assert_eq!(bare[0].what, EventKind::from(ItemNotice::Underfoot(vec![sword])));
        assert_eq!(bare[0].message(), None);

        let worded = beside_a_sword().perform(step).unwrap();
        let json = serde_json::json!({"event": "message", "turn": 0, "message": "At your feet: a broadsword."});
        assert_eq!(worded[0].to_json(), json);
    }

    #[test]
    fn a_refusal_has_its_kind_and_its_words() {
        let refusal = beside_a_sword().perform(Command::Take(None)).unwrap_err();
        assert_eq!(refusal.kind, Some(RefusalKind::NothingToTake(None)));
        assert_eq!(refusal.to_string(), "There is nothing here to take.");
    }
}
