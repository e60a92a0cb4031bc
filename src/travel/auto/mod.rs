//! Automatic actions, which take many turns for one key: running, exploring, journeys, fights
//! and recovering.
//!
//! Each gives one command at a time, or the reason why it stops. It knows only what the player
//! knows: the tiles once seen, the items and fixtures on them, and whoever is in sight.

mod ambush;
mod descend;
mod explore;
mod fight;
mod interrupts;
mod journey;
mod loot;
mod quest;
mod recover;
mod run;
mod threat;
mod unfinished;
mod walker;
mod wanderers;

use ambush::Ambush;
use interrupts::{Interest, Interrupts};
pub use loot::spare_cells_notice;
pub use recover::Recovery;
pub use unfinished::Unfinished;

use super::hazards;
use crate::chart::{Chart, Spot};
use crate::content::{CreatureId, QuestId};
use crate::engine::action::Command;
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
    /// One action against the nearest enemy, and then more for as long as they hold no risk.
    Engage,
    Recover(Recovery),
    /// Goes there, and does the obvious to what is there.
    Journey(Spot),
    /// Makes for a quest's next step, and searches for it if it has not been found.
    Pursue(QuestId),
    /// Takes the nearest known stair down.
    Descend,
}

impl AutoGoal {
    /// The pursuit of the quest that is followed, if one is.
    pub fn following(quest: Option<QuestId>) -> Result<Self, Refusal> {
        quest.map(Self::Pursue).ok_or_else(|| Refusal::new("No quest is open."))
    }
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
        command: Command,
        warning: String,
    },
    /// The next command could kill the player, or fell a henchman.
    Dangerous {
        command: Command,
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
    fn next(&mut self, game: &Game) -> Result<Command, StopReason>;

    /// Whether its last command was part of a search of the unknown.
    fn is_exploring(&self) -> bool {
        false
    }
}

/// An automatic action in progress.
pub struct AutoAction {
    plan: Box<dyn Plan>,
    interrupts: Interrupts,
    ambush: Ambush,
    /// For a run, this follows the bends.
    goal: AutoGoal,
    /// Whether the last command was costly, or there was none yet.
    was_costly: bool,
    given: u32,
    /// Whether the last command was a step.
    has_stepped: bool,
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
            AutoGoal::Engage => Box::new(fight::Fight::new(None)),
            AutoGoal::Recover(recovery) => recovery.plan(view),
            AutoGoal::Journey(spot) => Box::new(journey::Journey::new(spot)),
            AutoGoal::Pursue(quest) => Box::new(quest::FollowQuest::new(quest, view)),
        };
        let interest = match goal {
            AutoGoal::Fight(_) => Interest::EveryFoe,
            AutoGoal::Engage | AutoGoal::Recover(_) => Interest::NewFoes,
            AutoGoal::Explore => Interest::Places,
            AutoGoal::Journey(_) | AutoGoal::Pursue(_) if view.world.run.is_none() => {
                Interest::NewFoes
            }
            _ => Interest::PlacesAndLoot,
        };
        let interrupts = Interrupts::new(view, interest);
        Self {
            plan,
            interrupts,
            ambush: Ambush::default(),
            goal,
            was_costly: true,
            given: 0,
            has_stepped: false,
            trail: Vec::new(),
        }
    }

    /// Whether it has given a command yet.
    pub fn has_begun(&self) -> bool {
        self.given > 0
    }

    /// Whether its last command was part of a search, which lights shrines in passing.
    pub fn is_exploring(&self) -> bool {
        self.plan.is_exploring()
    }

    /// Each command is to be carried out before the next is asked for. None would be refused.
    pub fn next(&mut self, game: &Game) -> Result<Command, StopReason> {
        let view = game.view();
        if self.has_begun() && (game.is_over() || self.interrupts.has_died(view)) {
            return Err(StopReason::Done);
        }
        if let Some(command) = routine(view) {
            return self.in_battle(command);
        }
        let planned = self.plan.next(game);
        if self.has_begun()
            && planned != Err(StopReason::Done)
            && let Some(stop) = self.interruption(view)
        {
            return Err(stop);
        }
        let command = planned?;
        let forecast = game.forecast(command).map_err(StopReason::Barred)?;
        self.weigh(view, command, &forecast)?;
        let ambush = self.ambush.warning(view, command);
        if forecast.is_grave() {
            return Err(StopReason::Dangerous { command, forecast: Box::new(forecast) });
        } else if let Some(warning) =
            game.warning(command).or_else(|| hazards::warning(view, command)).or(ambush)
        {
            return Err(StopReason::Warned { command, warning });
        } else if !matches!(self.goal, AutoGoal::Fight(_))
            && let Some(warning) = hazards::reason_to_move(view, command)
        {
            return Err(StopReason::Warned { command, warning });
        } else if !self.is_fight() && self.is_circling(view) {
            return Err(StopReason::Ended("You stop: you are going round in circles.".into()));
        } else if self.given >= MAX_COMMANDS {
            return Err(StopReason::Ended("You stop to catch your breath.".into()));
        }
        if let (AutoGoal::Run(heading), Command::Move(way)) = (&mut self.goal, command) {
            *heading = way;
        }
        self.given += 1;
        self.has_stepped = matches!(command, Command::Move(_));
        Ok(command)
    }

    fn is_fight(&self) -> bool {
        matches!(self.goal, AutoGoal::Fight(_) | AutoGoal::Engage)
    }

    /// What the last command has brought that the player should weigh.
    fn interruption(&mut self, view: View<'_>) -> Option<StopReason> {
        if let Some(news) = self.interrupts.news(view) {
            // The news must not draw the eye from a foe that is about to strike.
            let foe = self.interrupts.close_foe(view).filter(|_| !self.is_fight());
            let warning = foe.map_or(String::new(), |it| format!(" {it}"));
            return Some(StopReason::Noticed(news + &warning));
        }
        let wound = self.interrupts.wound(view);
        match self.goal {
            AutoGoal::Fight(_) => None,
            AutoGoal::Engage => wound.map(|_| self.break_off(view)),
            _ => self.interrupts.close_foe(view).or(wound).map(StopReason::Noticed),
        }
    }

    /// In a risky fight each press is one action. A blow speaks for itself, and a step does not,
    /// except in a run, where each press is always one action.
    fn break_off(&self, view: View<'_>) -> StopReason {
        if self.given == 1 && (!self.has_stepped || view.world.run.is_some()) {
            return StopReason::Done;
        }
        StopReason::Noticed("You stop: the fight needs your attention.".into())
    }

    /// Stops for a danger that falls short of death. The first command is the player's own choice.
    fn weigh(
        &mut self,
        view: View<'_>,
        command: Command,
        forecast: &Forecast,
    ) -> Result<(), StopReason> {
        let me = view.world.player();
        // Two such turns would kill.
        let is_costly = forecast.worst > 0 && forecast.worst >= me.hp.now().div_ceil(2);
        let was_costly = std::mem::replace(&mut self.was_costly, is_costly);
        if !self.has_begun() {
            return Ok(());
        }
        match self.goal {
            AutoGoal::Fight(_) => Ok(()),
            AutoGoal::Engage if fight::is_riskless(view, command, forecast) => Ok(()),
            AutoGoal::Engage => Err(self.break_off(view)),
            _ if forecast.is_grave() => Ok(()),
            AutoGoal::Recover(_)
                if forecast.worst > 0
                    && let Some(foe) = Chart::here(view).threats_at(me.pos).next() =>
            {
                Err(StopReason::Noticed(interrupts::is_close_message(view, foe)))
            }
            _ if is_costly && !was_costly => Err(StopReason::Noticed(format!(
                "You stop: the next turn could cost you {} of your {} HP.",
                forecast.worst,
                me.hp.now()
            ))),
            _ => Ok(()),
        }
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
    fn in_battle(&mut self, command: Command) -> Result<Command, StopReason> {
        if matches!(self.goal, AutoGoal::Fight(_)) && self.given < MAX_COMMANDS {
            self.given += 1;
            Ok(command)
        } else if self.has_begun() {
            Err(StopReason::Done)
        } else {
            Err(StopReason::barred("Not in the middle of a battle."))
        }
    }
}
