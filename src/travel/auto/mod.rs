//! Automatic actions, which take many turns for one key: running, exploring, journeys and fights.
//!
//! Each gives one command at a time, or the reason why it stops. It knows only what the player
//! knows: the tiles once seen, the items and fixtures on them, and whoever is in sight.

mod descend;
mod explore;
mod fight;
mod interrupts;
mod journey;
mod quest;
mod run;
mod walker;

use interrupts::Interrupts;
pub use interrupts::can_reach_player;

use super::hazards;
use crate::chart::Spot;
use crate::content::{CreatureId, QuestId};
use crate::engine::action::CommandKind;
use crate::engine::game::{Forecast, Game, routine};
use crate::engine::rules::{Refusal, View};
use crate::engine::world::Place;
use crate::grid::Direction;

/// The most commands that one automatic action may give, so that none goes on for ever.
const MAX_COMMANDS: u32 = 3000;
/// More visits than this to one tile mean that a walk is going in circles. That happens when it
/// turns back from someone each time they come into sight.
const MAX_VISITS: usize = 8;
/// The steps over which those visits are counted.
const REMEMBERED_STEPS: usize = 200;

/// What an automatic action is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutoGoal {
    Run(Direction),
    Explore,
    /// The nearest enemy in sight, or the nearest of one kind.
    Fight(Option<CreatureId>),
    /// Goes there, and does the obvious to what is there.
    Journey(Spot),
    /// Makes for a quest's next step, and searches for it if it has not been found.
    Pursue(QuestId),
    /// Takes the nearest known stair down.
    Descend,
}

/// Why an automatic action stops.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StopReason {
    /// It is over, and its events have said all there is to say.
    Done,
    /// It has come to a natural end.
    Ended(String),
    /// Something has happened that the player should weigh.
    Noticed(String),
    Barred(Refusal),
    /// The next command is one that the player must agree to.
    Warned {
        command: CommandKind,
        warning: String,
    },
    /// The next command could kill the player, or fell a henchman.
    Dangerous {
        command: CommandKind,
        forecast: Box<Forecast>,
    },
}

impl StopReason {
    fn barred(why: impl AsRef<str>) -> Self {
        Self::Barred(Refusal::new(why))
    }
}

/// Chooses the commands of one kind of automatic action.
trait Plan {
    fn next(&mut self, game: &Game) -> Result<CommandKind, StopReason>;
}

/// An automatic action in progress.
pub struct AutoAction {
    plan: Box<dyn Plan>,
    interrupts: Interrupts,
    is_fight: bool,
    given: u32,
    /// The tiles walked over, in order.
    trail: Vec<Place>,
}

impl AutoAction {
    pub fn new(goal: AutoGoal, view: View<'_>) -> Self {
        let plan: Box<dyn Plan> = match goal {
            AutoGoal::Run(way) => Box::new(run::Run::new(way, view)),
            AutoGoal::Descend => Box::<descend::Descend>::default(),
            AutoGoal::Explore => Box::<explore::Explore>::default(),
            AutoGoal::Fight(kind) => Box::new(fight::Fight::new(kind)),
            AutoGoal::Journey(spot) => Box::new(journey::Journey::new(spot)),
            AutoGoal::Pursue(quest) => Box::new(quest::FollowQuest::new(quest, view)),
        };
        let is_fight = matches!(goal, AutoGoal::Fight(_));
        Self { plan, interrupts: Interrupts::new(view), is_fight, given: 0, trail: Vec::new() }
    }

    /// Whether it has given a command yet.
    pub fn has_begun(&self) -> bool {
        self.given > 0
    }

    /// Each command is to be carried out before the next is asked for. None would be refused.
    pub fn next(&mut self, game: &Game) -> Result<CommandKind, StopReason> {
        let view = game.view();
        if self.has_begun() && (game.is_over() || self.interrupts.has_died(view)) {
            return Err(StopReason::Done);
        }
        if let Some(command) = routine(view) {
            return self.in_battle(command);
        }
        let planned = self.plan.next(game);
        if self.has_begun() && planned != Err(StopReason::Done) {
            let trouble = self.interrupts.trouble(view).filter(|_| !self.is_fight);
            if let Some(news) = self.interrupts.news(view, self.is_fight).or(trouble) {
                return Err(StopReason::Noticed(news));
            }
        }
        let command = planned?;
        let forecast = game.forecast(command).map_err(StopReason::Barred)?;
        if forecast.is_grave() {
            return Err(StopReason::Dangerous { command, forecast: Box::new(forecast) });
        } else if let Some(warning) =
            game.warning(command).or_else(|| hazards::warning(view, command))
        {
            return Err(StopReason::Warned { command, warning });
        } else if !self.is_fight && self.is_circling(view) {
            return Err(StopReason::Ended("You stop: you are going round in circles.".into()));
        } else if self.given >= MAX_COMMANDS {
            return Err(StopReason::Ended("You stop to catch your breath.".into()));
        }
        self.given += 1;
        Ok(command)
    }

    fn is_circling(&mut self, view: View<'_>) -> bool {
        let here = Place { map: view.world.map.id, pos: view.world.player().pos };
        if self.trail.last() != Some(&here) {
            self.trail.push(here);
        }
        self.trail.iter().rev().take(REMEMBERED_STEPS).filter(|&&it| it == here).count()
            > MAX_VISITS
    }

    /// Only a fight goes on into a battle.
    fn in_battle(&mut self, command: CommandKind) -> Result<CommandKind, StopReason> {
        if self.is_fight && self.given < MAX_COMMANDS {
            self.given += 1;
            Ok(command)
        } else if self.has_begun() {
            Err(StopReason::Done)
        } else {
            Err(StopReason::barred("Not in the middle of a battle."))
        }
    }
}
