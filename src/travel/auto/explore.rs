//! Walking to the nearest edge of what is known, opening chests, lighting shrines and gathering
//! what lies about.

use std::collections::BTreeSet;

use super::loot::{is_wanted, leaves_room, left_behind};
use super::threat::{has_costly_blow, is_hunter};
use super::walker::Walker;
use super::{Plan, StopReason};
use crate::chart::Chart;
use crate::content::TileFlags;
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::engine::rules::View;
use crate::engine::rules::ground::shrine;
use crate::engine::world::{Actor, Provenance};
use crate::grid::Pos;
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
    /// Whether the bearing has led as far as it can. A far chest may then hold the way on.
    is_stuck: bool,
    has_begun: bool,
}

impl Explore {
    fn has_loot(&self, chart: Chart<'_>, pos: Pos) -> bool {
        let pile = chart.known.items_at(pos);
        pile.iter().any(|item| is_wanted(chart.view, item))
            && pile.iter().all(|item| item.from != Provenance::Discarded)
            && !self.given_up.contains(&pos)
            && !is_watched(chart, pos)
    }

    /// A chest that can be opened, or a cold shrine.
    fn touchable_beside(&self, chart: Chart<'_>, pos: Pos) -> Option<Pos> {
        let is_touchable = |tile| chart.has_chest(tile) || is_cold_shrine(chart, tile);
        let tile =
            pos.neighbours().find(|&tile| is_touchable(tile) && !self.opened.contains(&tile));
        tile.filter(|_| !is_watched(chart, pos))
    }

    /// Whether there is something to take, open or light from the tile.
    fn has_something_to_do(&self, chart: Chart<'_>, pos: Pos) -> bool {
        self.has_loot(chart, pos) || self.touchable_beside(chart, pos).is_some()
    }

    /// A search with a bearing turns aside only for what is close by, until it has come to nothing.
    fn is_worth_the_detour(&self, view: View<'_>, pos: Pos) -> bool {
        self.bearing.is_none()
            || self.is_stuck
            || pos.distance(view.world.player().pos) <= LOOT_DETOUR
    }

    /// Takes what is wanted of the pile underfoot: all of it at once, if that leaves room.
    fn take(&mut self, game: &Game) -> Option<Command> {
        let view = game.view();
        let here = view.world.player().pos;
        let pile = view.world.map.items_at(here);
        let is_all_taken = leaves_room(view, pile.iter().map(|it| it.stack));
        let one = pile.iter().find(|it| !is_all_taken && is_wanted(view, it));
        let command = Command::Take(one.map(|it| it.stack.item));
        let is_allowed = game.plan(command).is_ok();
        if one.is_none() || !is_allowed {
            self.given_up.push(here);
        }
        is_allowed.then_some(command)
    }

    /// Unlocks or opens a chest, or lights a shrine, that is beside the player.
    fn touch(&mut self, chart: Chart<'_>) -> Option<Command> {
        let here = chart.view.world.player().pos;
        let tile = self.touchable_beside(chart, here)?;
        if !chart.has(tile, TileFlags::LOCKED) {
            self.opened.push(tile);
        }
        // What it spills comes before wherever the path led.
        self.walker.reset();
        here.direction_to(tile).map(Command::Move)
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

    /// Whether the tile has loot, or is beside a chest, a cold shrine or unexplored ground.
    fn is_worth_exploring(&self, chart: Chart<'_>, pos: Pos) -> bool {
        // The story may have opened the way that a quest leads, on ground that was seen before.
        let is_worth_a_look = |tile| self.bearing.is_some() && chart.known.is_outdated(tile);
        let is_unknown = |tile| chart.is_unexplored(tile) || is_worth_a_look(tile);
        let is_shut_gate =
            chart.known.tile_flags(pos).contains(TileFlags::GATE | TileFlags::LOCKED);
        self.is_worth_the_detour(chart.view, pos) && self.has_something_to_do(chart, pos)
            || !is_shut_gate && pos.neighbours().any(is_unknown)
    }
}

/// Whether stopping on the tile could bring a costly blow. Its loot can wait until the foe has moved on.
fn is_watched(chart: Chart<'_>, pos: Pos) -> bool {
    chart.threats_at(pos).any(|foe| has_costly_blow(chart.view, foe))
}

/// In a run a shrine makes an offer, which the player must come for.
fn is_cold_shrine(chart: Chart<'_>, pos: Pos) -> bool {
    chart.has(pos, TileFlags::SHRINE)
        && chart.knows(pos)
        && chart.view.world.run.is_none()
        && !shrine::is_lit(chart.view)
        && chart.stranger_at(pos).is_none()
}

fn end_message(chart: Chart<'_>) -> String {
    let mut sentences = vec!["You have seen all that you can reach here.".to_owned()];
    sentences.extend(left_behind(chart));
    sentences.join(" ")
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
        if self.has_something_to_do(chart, here)
            && let Some(command) = self.walker.stand_aside(view)?
        {
            return Ok(command);
        }
        if self.has_loot(chart, here)
            && let Some(command) = self.take(game)
        {
            return Ok(command);
        }
        if let Some(command) = self.touch(chart) {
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
            let mut has_route = self.plan_to_unknown(view, &mut walker);
            if !has_route && self.bearing.is_some() && !self.is_stuck {
                self.is_stuck = true;
                has_route = self.plan_to_unknown(view, &mut walker);
            }
            if !has_route {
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

    fn is_exploring(&self) -> bool {
        true
    }
}
