//! Things that take many turns for one wish: running, exploring, journeys and fights.
//!
//! An errand gives one order at a time, or the reason why it gives no more. It knows only what the
//! player knows: the tiles once seen, what lies or is rooted on them, and whoever is in sight.

mod chart;
mod explore;
mod fight;
mod footing;
mod itinerary;
mod journey;
mod lead;
mod lookout;
mod places;
mod pursuit;
mod run;
mod walker;

pub use chart::Chart;
pub use footing::hazard_warning;
pub use itinerary::{Leg, find_legs};
pub use lead::{Lead, lead};
use lookout::Lookout;
pub use lookout::can_reach_player;
pub use places::{KnownPlace, Spot, known_exits, known_places};

use super::{Forecast, Game};
use crate::action::Order;
use crate::content::{CreatureId, QuestId};
use crate::grid::Direction;
use crate::rules::{Refusal, Scene};
use crate::world::Place;

/// Orders that one errand may give, so that none goes on for ever.
const PATIENCE: u32 = 3000;
/// Visits to one tile that show a walk to be going nowhere, as when it turns back from someone
/// each time they come into sight.
const MOST_VISITS: usize = 8;
/// The steps over which those visits are counted.
const REMEMBERED_STEPS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Run(Direction),
    Explore,
    /// The nearest enemy in sight, or the nearest of one kind.
    Fight(Option<CreatureId>),
    /// Goes there, and does the obvious to what is there.
    Journey(Spot),
    /// Makes for a quest's next step, and searches for it if it has not been found.
    Pursue(QuestId),
}

/// Why an errand gives no more orders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    /// It is over, and its events have said all there is to say.
    Done,
    /// It has come to a natural end.
    Ended(String),
    /// Something has happened that the player should weigh.
    Noticed(String),
    Barred(Refusal),
    /// The next order is one that the player must agree to.
    Warned {
        order: Order,
        warning: String,
    },
    /// The next order could kill the player, or fell a henchman.
    Dangerous {
        order: Order,
        forecast: Forecast,
    },
}

impl Halt {
    fn barred(why: impl AsRef<str>) -> Self {
        Self::Barred(Refusal::new(why))
    }
}

trait Plan {
    fn next(&mut self, game: &Game) -> Result<Order, Halt>;
}

pub struct Errand {
    plan: Box<dyn Plan>,
    lookout: Lookout,
    is_fight: bool,
    given: u32,
    /// The tiles walked over, in order.
    trail: Vec<Place>,
}

impl Errand {
    pub fn new(wish: Wish, scene: Scene<'_>) -> Self {
        let plan: Box<dyn Plan> = match wish {
            Wish::Run(way) => Box::new(run::Run::new(way, scene)),
            Wish::Explore => Box::<explore::Explore>::default(),
            Wish::Fight(kind) => Box::new(fight::Fight::new(kind)),
            Wish::Journey(spot) => Box::new(journey::Journey::new(spot)),
            Wish::Pursue(quest) => Box::new(pursuit::Pursuit::new(quest, scene)),
        };
        let is_fight = matches!(wish, Wish::Fight(_));
        Self { plan, lookout: Lookout::new(scene), is_fight, given: 0, trail: Vec::new() }
    }

    /// Whether it has given an order yet.
    pub fn has_begun(&self) -> bool {
        self.given > 0
    }

    /// Each order is to be carried out before the next is asked for. None would be refused.
    pub fn next(&mut self, game: &Game) -> Result<Order, Halt> {
        let scene = game.scene();
        if self.has_begun() && (game.is_over() || self.lookout.has_died(scene)) {
            return Err(Halt::Done);
        }
        if let Some(order) = super::routine(scene) {
            return self.in_battle(order);
        }
        let planned = self.plan.next(game);
        if self.has_begun() && planned != Err(Halt::Done) {
            let trouble = self.lookout.trouble(scene).filter(|_| !self.is_fight);
            if let Some(news) = self.lookout.news(scene, self.is_fight).or(trouble) {
                return Err(Halt::Noticed(news));
            }
        }
        let order = planned?;
        let forecast = game.forecast_order(order).map_err(Halt::Barred)?;
        if forecast.is_grave() {
            return Err(Halt::Dangerous { order, forecast });
        } else if let Some(warning) = game.warning(order).or_else(|| footing::warning(scene, order))
        {
            return Err(Halt::Warned { order, warning });
        } else if !self.is_fight && self.is_circling(scene) {
            return Err(Halt::Ended("You stop: you are going round in circles.".into()));
        } else if self.given >= PATIENCE {
            return Err(Halt::Ended("You stop to catch your breath.".into()));
        }
        self.given += 1;
        Ok(order)
    }

    fn is_circling(&mut self, scene: Scene<'_>) -> bool {
        let here = Place { map: scene.world.map.id, pos: scene.world.player().pos };
        if self.trail.last() != Some(&here) {
            self.trail.push(here);
        }
        self.trail.iter().rev().take(REMEMBERED_STEPS).filter(|&&it| it == here).count()
            > MOST_VISITS
    }

    /// Only a fight goes on into a battle.
    fn in_battle(&mut self, order: Order) -> Result<Order, Halt> {
        match (self.is_fight, self.has_begun()) {
            (true, _) if self.given < PATIENCE => {
                self.given += 1;
                Ok(order)
            }
            (_, true) => Err(Halt::Done),
            (_, false) => Err(Halt::barred("Not in the middle of a battle.")),
        }
    }
}
