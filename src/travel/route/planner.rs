//! The route planner, which exploring, journeys, `goto` and the bot all use.

use super::leaps;
use crate::chart::Chart;
use crate::content::TileFlags;
use crate::grid::{AStar, Pos};
use crate::travel::hazards;

/// How many extra steps it is worth taking to avoid each kind of tile.
#[derive(Clone, Copy)]
pub struct Detours {
    pub foe: u32,
    /// Someone peaceful, who may move on.
    pub bystander: u32,
    pub hazard: u32,
    /// Ground that does something when it is stepped on.
    pub trigger: u32,
    /// A lock whose key is carried. With `None`, no route opens a lock.
    pub lock: Option<u32>,
}

/// Finds the player's cheapest path, given what may be known and what is to be avoided.
pub struct Planner<'a, Danger> {
    pub chart: Chart<'a>,
    pub detours: Detours,
    /// The detour for enemies who could strike a tile, or `None` to keep off it altogether.
    pub danger: Danger,
}

impl<Danger: Fn(Pos) -> Option<u32>> Planner<'_, Danger> {
    /// The price of entering a tile, in steps, or `None` if it cannot be entered.
    pub fn cost(&self, pos: Pos) -> Option<u32> {
        let Self { chart, detours, .. } = *self;
        if !chart.is_passable(pos) {
            return None;
        }
        let flags = chart.known.tile_flags(pos);
        let detour = match chart.blocker_at(pos) {
            Some(other) if other.is_hostile() => detours.foe,
            Some(other) if other.is_fixture => return None,
            Some(_) => detours.bystander,
            None if flags.intersects(TileFlags::LOCKED) => detours.lock?,
            None if hazards::hazard_at(chart, pos).is_some() => detours.hazard,
            None if flags.intersects(TileFlags::TOUCHABLE) => detours.trigger,
            None => 0,
        };
        Some((self.danger)(pos)?.saturating_add(1 + detour))
    }

    /// The cheapest path to a goal, without the player's own tile. It has a leap in it only where
    /// there is no way on foot. `least_left` is as for [`AStar::new`].
    pub fn path(
        &self,
        least_left: impl Fn(Pos) -> u32,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        let chart = self.chart;
        let mut search = AStar::new(chart.map.size(), chart.view.world.player().pos, least_left);
        loop {
            if let Some(path) = search.find(|pos| self.cost(pos), &is_goal) {
                return Some(path);
            }
            let can_land = |pos| self.cost(pos).is_some() && chart.actor_at(pos).is_none();
            let leaps = leaps::crossings(chart, |pos| search.has_reached(pos), can_land);
            if leaps.is_empty() {
                return None;
            }
            for (from, to) in leaps {
                search.offer(from, to, self.cost(to)?.saturating_add(from.distance(to)));
            }
        }
    }
}
