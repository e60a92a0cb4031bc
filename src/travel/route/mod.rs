//! Planning a way for the player, and following it one command at a time.

pub mod itinerary;
mod leaps;
pub mod planner;

use std::collections::VecDeque;

use leaps::step_or_leap;

use crate::chart::Chart;
use crate::engine::action::Command;
use crate::grid::Pos;

/// A route of more steps than this is too slow to plan again at every blow against a foe in the way.
const LONG_ROUTE: usize = 500;

/// A planned path, which is kept for as long as it stays clear.
#[derive(Default)]
pub struct Route {
    /// The tiles still to be walked, the next first.
    pub tiles: VecDeque<Pos>,
    /// The tile that it was planned toward, if there was just one.
    target: Option<Pos>,
}

impl Route {
    pub fn new(path: Vec<Pos>, target: Option<Pos>) -> Self {
        Self { tiles: path.into(), target }
    }

    pub fn next(&self) -> Option<Pos> {
        self.tiles.front().copied()
    }

    pub fn end(&self) -> Option<Pos> {
        self.tiles.back().copied()
    }

    /// Drops the next tile if the player now stands on it, and returns whether they do.
    pub fn advance(&mut self, here: Pos) -> bool {
        self.tiles.pop_front_if(|tile| *tile == here).is_some()
    }

    /// Whether it still serves for `target`, which may move a little while it is far off.
    pub fn leads_to(&self, target: Pos) -> bool {
        let slack = self.tiles.len() as u32 / 8;
        self.target.is_some_and(|planned| planned.distance(target) <= slack)
    }

    /// Whether the next tile is one step away, and free to step on.
    pub fn is_clear(&self, chart: Chart<'_>) -> bool {
        let is_long = self.tiles.len() > LONG_ROUTE;
        self.next().is_some_and(|next| {
            next.is_beside(chart.view.world.player().pos)
                && chart.is_passable(next)
                && chart.blocker_at(next).is_none_or(|other| is_long && other.is_hostile())
        })
    }

    /// Steps or leaps to the next tile, or waits for someone peaceful to leave it.
    pub fn command(&self, chart: Chart<'_>) -> Option<Command> {
        let next = self.next()?;
        match chart.blocker_at(next) {
            Some(other) if !other.is_hostile() => Some(Command::Wait),
            _ => step_or_leap(chart.view, next),
        }
    }
}
