//! A*, for monsters and for the player's routes.
//!
//! The `pathfinding` crate's A* does not fit here. Monsters' choices depend on equal paths being
//! tried oldest first, and a route goes on with the same search after a leap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Grid, Pos, Size};

/// A tile waiting to be searched from. The order of the fields decides which comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    estimate: u32,
    least_left: u32,
    serial: u32,
    total: u32,
    pos: Pos,
}

/// A search for the cheapest path from one tile.
pub struct AStar<Guess> {
    start: Pos,
    least_left: Guess,
    /// One more than the cost of reaching each tile. Zero means "not reached", and zeroed grids
    /// cost almost nothing until they are touched.
    totals: Grid<u32>,
    came_from: Grid<(i16, i16)>,
    frontier: BinaryHeap<Reverse<Candidate>>,
    serial: u32,
}

impl<Guess: Fn(Pos) -> u32> AStar<Guess> {
    /// `least_left` guesses the cost from a tile to the goal, to speed the search. If it guesses
    /// too high, the path may not be the cheapest.
    pub fn new(size: Size, start: Pos, least_left: Guess) -> Self {
        let mut search = Self {
            start,
            least_left,
            totals: Grid::filled(size, 0),
            came_from: Grid::filled(size, (0, 0)),
            frontier: BinaryHeap::new(),
            serial: 0,
        };
        search.offer(start, start, 1);
        search
    }

    /// The path to a goal, without the start. `cost` is the price of entering a tile, or `None`
    /// if it cannot be entered.
    pub fn find(
        &mut self,
        cost: impl Fn(Pos) -> Option<u32>,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        while let Some(Reverse(Candidate { total, pos, .. })) = self.frontier.pop() {
            if total > self.totals[pos] {
                continue;
            }
            if is_goal(pos) {
                return Some(self.path_to(pos));
            }
            for next in pos.neighbours() {
                if self.would_improve(next, total.saturating_add(1))
                    && let Some(price) = cost(next)
                {
                    self.offer(pos, next, price);
                }
            }
        }
        None
    }

    pub fn has_reached(&self, pos: Pos) -> bool {
        self.totals.get(pos).is_some_and(|&total| total > 0)
    }

    /// Lets the search go from a reached tile to any other, at a price.
    pub fn offer(&mut self, from: Pos, to: Pos, price: u32) {
        let Some(total) = self.totals.get(from).map(|it| it.saturating_add(price)) else { return };
        if self.would_improve(to, total) {
            self.totals[to] = total;
            self.came_from[to] = from.into();
            self.serial += 1;
            let least_left = (self.least_left)(to);
            let estimate = total.saturating_add(least_left);
            let serial = self.serial;
            self.frontier.push(Reverse(Candidate { estimate, least_left, serial, total, pos: to }));
        }
    }

    #[inline]
    fn would_improve(&self, pos: Pos, total: u32) -> bool {
        matches!(self.totals.get(pos), Some(&known) if known == 0 || total < known)
    }

    fn path_to(&self, mut pos: Pos) -> Vec<Pos> {
        let mut path = Vec::new();
        while pos != self.start {
            path.push(pos);
            pos = self.came_from[pos].into();
        }
        path.reverse();
        path
    }
}
