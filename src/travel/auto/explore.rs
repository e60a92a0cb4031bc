//! Walking to the nearest edge of what is known, opening chests and gathering what lies about.

use std::collections::BTreeSet;

use super::interrupts::is_hunter;
use super::walker::Walker;
use super::{Plan, StopReason};
use crate::chart::Chart;
use crate::content::TileFlags;
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::engine::rules::View;
use crate::engine::rules::item::{capacity, pickup};
use crate::engine::world::{Actor, GroundItem, Provenance};
use crate::grid::Pos;
use crate::text::items;
use crate::travel::route::itinerary::flood;

/// A route is followed for at least this many steps, even once its end is in sight. In the open,
/// every step would otherwise need a new search.
const MIN_STEPS: u32 = 4;
/// With a bearing, it will walk this many steps to get one tile nearer to it.
const BEARING_WEIGHT: u32 = 3;
/// With a bearing, it ignores tiles that are this much farther from it than the best that can be
/// reached. Without the limit it would never leap, because a route on foot is always preferred.
const BEARING_SLACK: u32 = 12;
/// How far a search turns aside for loot, with no enemy in sight.
const LOOT_DETOUR: u32 = 4;

#[derive(Default)]
pub struct Explore {
    /// The unknown that lies toward this tile comes first, and only loot close by is fetched.
    pub bearing: Option<Pos>,
    walker: Walker,
    steps_on_path: u32,
    /// Tiles whose items could not be taken.
    given_up: Vec<Pos>,
    /// A chest may leave another in its place, so each tile is opened once.
    opened: Vec<Pos>,
    /// Items to which no safe way was known. They wait their turn with the unknown.
    out_of_reach: BTreeSet<Pos>,
    has_begun: bool,
}

impl Explore {
    fn has_loot(&self, chart: Chart<'_>, pos: Pos) -> bool {
        let pile = chart.known.items_at(pos);
        pile.iter().any(|item| is_wanted(chart.view, item))
            && pile.iter().all(|item| item.from != Provenance::Discarded)
            && !self.given_up.contains(&pos)
    }

    fn chest_beside(&self, chart: Chart<'_>, pos: Pos) -> Option<Pos> {
        pos.neighbours().find(|&tile| chart.has_chest(tile) && !self.opened.contains(&tile))
    }

    /// Unlocks or opens a chest that is beside the player.
    fn open_chest(&mut self, chart: Chart<'_>) -> Option<Command> {
        let here = chart.view.world.player().pos;
        let chest = self.chest_beside(chart, here)?;
        if !chart.has(chest, TileFlags::LOCKED) {
            self.opened.push(chest);
        }
        // What it spills comes before wherever the path led.
        self.walker.reset();
        here.direction_to(chest).map(Command::Move)
    }

    /// Plans a route to known items, and returns whether there is a safe one. Items with none are
    /// not tried again.
    fn plan_to_loot(&mut self, view: View<'_>) -> bool {
        let chart = Chart::here(view);
        let here = view.world.player().pos;
        let detour = if view.world.sees_a_foe() { 0 } else { LOOT_DETOUR };
        let is_near = |pos: &Pos| self.bearing.is_none() || pos.distance(here) <= detour;
        let piles = chart.known.items().map(|(pos, _)| pos).filter(is_near);
        let loot: Vec<Pos> = piles
            .filter(|&pos| {
                chart.knows(pos) && self.has_loot(chart, pos) && !self.out_of_reach.contains(&pos)
            })
            .collect();
        let is_loot = |pos| loot.binary_search(&pos).is_ok();
        let is_safe = !loot.is_empty()
            && self.walker.plan(view, |_| 0, is_loot)
            && self.walker.rooted_killer(view).is_none()
            && !self.walker.crosses_a_hazard(chart);
        if !is_safe {
            self.out_of_reach.extend(loot);
        }
        is_safe
    }

    /// Plans a route to unexplored ground, and returns whether there is one. If none is left, it
    /// goes as near to its bearing as it can, in case that shows more.
    fn plan_to_unknown(&self, view: View<'_>, walker: &mut Walker) -> bool {
        let chart = Chart::here(view);
        let here = view.world.player().pos;
        let is_worth_exploring = |pos| pos != here && self.is_worth_exploring(chart, pos);
        let Some(end) = self.bearing else { return walker.plan(view, |_| 0, is_worth_exploring) };
        let steps = flood(chart, here);
        let left = |pos: Pos| pos.distance(end);
        let weighted = |pos| left(pos) * BEARING_WEIGHT;
        if let Some(best) = steps.reached().filter(|&pos| is_worth_exploring(pos)).map(left).min() {
            return walker.plan(view, weighted, |pos| {
                left(pos) <= best + BEARING_SLACK && is_worth_exploring(pos)
            }) || walker.plan(view, weighted, is_worth_exploring);
        }
        let nearest = steps.reached().map(left).min().filter(|&best| best < left(here));
        nearest.is_some_and(|best| walker.plan(view, weighted, |pos| left(pos) == best))
    }

    /// Whether the tile has loot, or is beside a chest or unexplored ground.
    fn is_worth_exploring(&self, chart: Chart<'_>, pos: Pos) -> bool {
        // The story may have opened the way that a quest leads, on ground that was seen before.
        let is_worth_a_look = |tile| self.bearing.is_some() && chart.known.is_outdated(tile);
        let is_unknown = |tile| chart.is_unexplored(tile) || is_worth_a_look(tile);
        let is_shut_gate =
            chart.known.tile_flags(pos).contains(TileFlags::GATE | TileFlags::LOCKED);
        self.has_loot(chart, pos)
            || self.chest_beside(chart, pos).is_some()
            || !is_shut_gate && pos.neighbours().any(is_unknown)
    }
}

/// Whether an item is worth walking to.
pub fn is_wanted(view: View<'_>, item: &GroundItem) -> bool {
    fits(view, item) && !pickup::is_spare_key(view, item.stack.item)
}

/// Whether the player has room for any of it.
fn fits(view: View<'_>, item: &GroundItem) -> bool {
    capacity::fitting_count(view.content, &view.world.player().pack, item.stack) > 0
}

/// Why exploring is over, with what was left for want of room.
fn end_message(chart: Chart<'_>) -> String {
    const SEEN_ALL: &str = "You have seen all that you can reach here.";
    let known = chart.known.items().map(|(_, item)| item);
    let mut left = known.filter(|it| it.from != Provenance::Discarded && !fits(chart.view, it));
    let Some(first) = left.next() else { return SEEN_ALL.to_owned() };
    let name = items::some(chart.view.content, &first.stack);
    match left.count() {
        0 => format!("{SEEN_ALL} No room for {name}."),
        more => format!("{SEEN_ALL} No room for {name} and {more} more."),
    }
}

impl Plan for Explore {
    fn next(&mut self, game: &Game) -> Result<Command, StopReason> {
        let view = game.view();
        let chart = Chart::here(view);
        let here = view.world.player().pos;
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        let is_on_us = |foe: &&Actor| !foe.is_fixture && !foe.is_asleep && is_hunter(view, foe);
        if is_first && let Some(foe) = chart.threats_at(here).find(is_on_us) {
            return Err(StopReason::barred(format!(
                "Not with {} beside you.",
                view.def(foe).the()
            )));
        }
        if self.has_loot(chart, here) {
            self.given_up.push(here);
            if game.plan(Command::Take(None)).is_ok() {
                return Ok(Command::Take(None));
            }
        }
        if let Some(command) = self.open_chest(chart) {
            return Ok(command);
        }
        self.walker.is_bold = self.bearing.is_some();
        let is_worth_it = self.walker.advance(view)
            && (self.steps_on_path < MIN_STEPS
                || self.walker.route.end().is_some_and(|end| self.is_worth_exploring(chart, end)));
        if !is_worth_it {
            self.steps_on_path = 0;
        }
        if !is_worth_it && !self.plan_to_loot(view) {
            let mut walker = std::mem::take(&mut self.walker);
            if !self.plan_to_unknown(view, &mut walker) {
                return Err(StopReason::Ended(end_message(chart)));
            } else if let Some(killer) = walker.rooted_killer(view) {
                let name = view.def(killer).the();
                return Err(StopReason::Ended(format!(
                    "All that is left here is guarded by {name}."
                )));
            }
            self.walker = walker;
        }
        self.steps_on_path += 1;
        self.walker.step(view)
    }
}
