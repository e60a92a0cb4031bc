//! What could happen before the player's next move.
//!
//! A forecast plays the action by the real rules, on a copy of what the player sees, once for each
//! way that the dice could fall. So it needs no list of what can hurt.

mod consent;
mod future;
mod marks;
mod merge;
mod rehearsal;
mod sandbox;

use std::collections::BTreeMap;

pub use consent::AcceptedDanger;
use future::{Explorer, Future};
pub use marks::deadly_tiles;
pub use rehearsal::Rehearsal;
pub use sandbox::Sandbox;

use super::Game;
use super::schedule::Schedule;
use crate::content::{Chance, CreatureId, Definitions, GroundId};
use crate::engine::action::{AnyAction, Command, Wait, Walk};
use crate::engine::rules::combat::arena::Arena;
use crate::engine::rules::{RefusalKind, View};
use crate::engine::world::{Actor, ActorId, Probability, World};
use crate::grid::Pos;

/// The danger of one action.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    /// The most HP that the player could lose.
    pub worst: u32,
    /// The chance of dying, rounded up.
    pub chance: Chance,
    /// All that hurts the player in some future in which they die.
    pub threats: Vec<Threat>,
    /// Those of the party who could fall, and the chance of each.
    pub falls: BTreeMap<ActorId, Chance>,
    /// The henchmen whom the action itself could fell.
    pub felled_by_action: Vec<ActorId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    Foe(ActorId, CreatureId),
    Ground(GroundId),
    /// The action's own backlash.
    OwnAction,
    /// What happens by itself at the end of a turn.
    Surroundings,
    /// There were too many futures to follow, and the rest count as deaths.
    Uncounted,
}

impl Game {
    pub(crate) fn forecast_command(&self, command: Command) -> Result<Forecast, RefusalKind> {
        let action = self.plan_action(command)?;
        Ok(Forecast::of(&self.content.0, self.world.in_sight(), &action))
    }

    pub(crate) fn forecast_wait(&self) -> Forecast {
        Forecast::of_waiting(self.view())
    }
}

impl Forecast {
    pub fn of_waiting(view: View<'_>) -> Self {
        if view.world.has_stopped() {
            return Self::default();
        }
        Self::of(view.content, view.world.in_sight(), &Wait.into())
    }

    /// As if the player could reach the tile in one step. On their own tile, they wait.
    pub fn of_stepping(view: View<'_>, to: Pos) -> Self {
        if to == view.world.player().pos {
            return Self::of_waiting(view);
        }
        Self::of_step_in(view.content, &view.world.in_sight(), to)
    }

    /// No danger is given for a tile that cannot be stepped on, or whose ground kills by itself.
    fn of_step_in(content: &Definitions, world: &World, to: Pos) -> Self {
        let is_free = world.map.actor_at(to).is_none_or(Actor::makes_way);
        if !is_free
            || !world.map.is_safe(to)
            || !Arena::of(world).has_tiles()
            || world.has_stopped()
        {
            return Self::default();
        }
        Self::of(content, world.clone(), &Walk(to).into())
    }

    /// `world` holds only what the player sees.
    pub fn of(content: &Definitions, world: World, action: &AnyAction) -> Self {
        let hp = world.player().hp.now();
        let mut tally = Tally { lowest_hp: u32::MAX, ..Tally::default() };
        let mut explorer = Explorer::new(content, &world);
        let start = Future::new(world);
        let mut futures = explorer.begin(&start, action).unwrap_or_else(|| {
            tally.give_up_on(&start);
            Vec::new()
        });
        for future in &futures {
            tally.forecast.felled_by_action.extend(future.fallen_henchmen());
        }
        while !futures.is_empty() {
            let mut next = Vec::new();
            for future in futures {
                tally.lowest_hp = tally.lowest_hp.min(future.hp());
                if future.schedule == Schedule::Over {
                    tally.add(&future);
                } else if let Some(outcomes) = explorer.step(&future) {
                    next.extend(outcomes);
                } else {
                    tally.give_up_on(&future);
                }
            }
            futures = merge::merged(content, next);
        }
        tally.into_forecast(hp)
    }

    pub fn is_deadly(&self) -> bool {
        self.chance.percent() > 0
    }

    /// Whether the player is asked first.
    pub fn is_grave(&self) -> bool {
        self.is_deadly() || !self.felled_by_action.is_empty()
    }

    pub fn could_die_by(&self, foe: ActorId) -> bool {
        self.threats.iter().any(|threat| matches!(*threat, Threat::Foe(id, _) if id == foe))
    }
}

/// Adds up the futures that have come to an end.
#[derive(Default)]
struct Tally {
    forecast: Forecast,
    lowest_hp: u32,
    death: Option<Probability>,
    falls: BTreeMap<ActorId, Probability>,
}

impl Tally {
    fn add(&mut self, future: &Future) {
        if future.world.fallen.is_some() {
            self.add_death(future);
        }
        let player = (future.hp() == 0).then_some(ActorId::PLAYER);
        for id in future.fallen_henchmen().chain(player) {
            *self.falls.entry(id).or_default() += future.probability;
        }
    }

    fn give_up_on(&mut self, future: &Future) {
        self.add_death(future);
        self.forecast.threats.push(Threat::Uncounted);
    }

    fn add_death(&mut self, future: &Future) {
        *self.death.get_or_insert_default() += future.probability;
        self.forecast.threats.extend(&future.hurt_by);
        self.lowest_hp = 0;
    }

    fn into_forecast(self, hp: u32) -> Forecast {
        // However unlikely it is, what can happen has a chance of at least 1%.
        let chance = |probability: Probability| probability.rounded_up().max(Chance::capped(1));
        let mut forecast = Forecast {
            worst: hp.saturating_sub(self.lowest_hp),
            chance: self.death.map(chance).unwrap_or_default(),
            falls: self.falls.into_iter().map(|(id, fall)| (id, chance(fall))).collect(),
            ..self.forecast
        };
        forecast.threats.sort();
        forecast.threats.dedup();
        forecast.felled_by_action.sort();
        forecast.felled_by_action.dedup();
        forecast
    }
}
