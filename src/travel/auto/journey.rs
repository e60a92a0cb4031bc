//! Going to a known place, on any map, and doing the obvious there.

use super::walker::Walker;
use super::{Plan, StopReason};
use crate::chart::{Chart, Spot};
use crate::content::{MapId, TileFlags};
use crate::engine::action::{Aim, Command};
use crate::engine::game::Game;
use crate::engine::rules::story::talk;
use crate::engine::rules::{Refusal, RefusalKind, View};
use crate::engine::world::{Actor, ActorId};
use crate::grid::Pos;
use crate::text::refusal;
use crate::travel::route::itinerary::{self, Leg};

/// What is used from beside it.
const FURNITURE: TileFlags =
    TileFlags::BED.union(TileFlags::STASH).union(TileFlags::LANDMARK).union(TileFlags::POST);

pub struct Journey {
    spot: Spot,
    /// The next is last. `None` until they are planned.
    legs: Option<Vec<Leg>>,
    walker: Walker,
    is_over: bool,
}

impl Journey {
    pub fn new(spot: Spot) -> Self {
        Self { spot, legs: None, walker: Walker::default(), is_over: false }
    }

    fn plan_legs(&self, view: View<'_>) -> Result<Vec<Leg>, StopReason> {
        let map = self.spot.map();
        if map == view.world.map.id {
            return Ok(Vec::new());
        }
        itinerary::plan(view, map, self.spot.tile(view)).ok_or_else(|| {
            let preposition = if matches!(self.spot, Spot::Map(_)) { "to" } else { "there, in" };
            let name = view.content.map_name(map);
            let cause = missing_key(view, map).map_or(String::new(), |it| format!(" {it}"));
            StopReason::barred(format!("You know no open way {preposition} {name}.{cause}"))
        })
    }

    fn cross(&mut self, view: View<'_>, Leg { gate, trip }: Leg) -> Result<Command, StopReason> {
        let map = &view.world.map;
        let here = view.world.player().pos;
        if gate.map != map.id {
            return Err(StopReason::Noticed("This is not where you meant to come.".into()));
        } else if here.distance(gate.pos) > 1 {
            return self.walker.toward(view, gate.pos, 1);
        } else if map.tile_flags(gate.pos).intersects(TileFlags::LOCKED) {
            return Ok(Command::Unlock(here.direction_to(gate.pos)));
        }
        self.walker.reset();
        self.legs.as_mut().and_then(Vec::pop);
        Ok(trip)
    }

    fn meet(&mut self, view: View<'_>, id: ActorId) -> Result<Command, StopReason> {
        let lost = || StopReason::barred("You have lost sight of them.");
        let pos = self.spot.tile(view).ok_or_else(lost)?;
        self.walker.sought = Some(id);
        match view.world.player().pos.distance(pos) {
            2.. => self.walker.toward(view, pos, 1),
            _ if view.world.map.occupant(pos) == Some(id) => self.bump(view, pos),
            _ => Err(lost()),
        }
    }

    fn reach(&mut self, view: View<'_>, pos: Pos) -> Result<Command, StopReason> {
        let chart = Chart::here(view);
        let here = view.world.player().pos;
        let tile_flags = chart.known.tile_flags(pos);
        let name = chart.ground_name(pos);
        let answers = tile_flags.intersects(TileFlags::LOCKED)
            || tile_flags.contains(TileFlags::TOUCHABLE | TileFlags::SOLID);
        if !chart.knows(pos) {
            Err(StopReason::barred("You have not seen that place."))
        } else if answers || tile_flags.intersects(FURNITURE) && !chart.known.is_safe(pos) {
            if !here.is_beside(pos) {
                self.walker.toward(view, pos, 1)
            } else if answers {
                self.bump(view, pos)
            } else {
                Err(StopReason::Done)
            }
        } else if !chart.known.is_safe(pos) {
            Err(StopReason::barred(format!("You cannot stand on the {name}.")))
        } else if here != pos {
            self.walker.toward(view, pos, 0)
        } else if chart.known.items_at(pos).is_empty() {
            Err(StopReason::Ended("You are there.".into()))
        } else {
            self.is_over = true;
            Ok(Command::Take(None))
        }
    }

    fn bump(&mut self, view: View<'_>, pos: Pos) -> Result<Command, StopReason> {
        self.is_over = true;
        let way = view.world.player().pos.direction_to(pos).ok_or(StopReason::Done)?;
        let is_calmed = |it: &Actor| it.is_calmed && talk::has_words(view, it);
        let would_make_way = view.world.map.actor_at(pos).is_some_and(is_calmed);
        Ok(if would_make_way { Command::Talk(Some(Aim::Toward(way))) } else { Command::Move(way) })
    }
}

/// What a known gate to that map would say, if the player lacks its key.
fn missing_key(view: View<'_>, map: MapId) -> Option<Refusal> {
    let chart = Chart::here(view);
    let leads_there = |pos| chart.ways(pos).iter().any(|way| way.map() == map);
    let is_shut = |&pos: &Pos| chart.knows(pos) && !chart.can_open(pos) && leads_there(pos);
    let at = chart.map.gates().find(is_shut)?;
    let key = chart.known.terrain(at)?.lock()?.key;
    Some(refusal(view, RefusalKind::NeedsKey { at, key }))
}

impl Plan for Journey {
    fn next(&mut self, game: &Game) -> Result<Command, StopReason> {
        let view = game.view();
        let has_begun = self.legs.is_some();
        if !has_begun {
            self.legs = Some(self.plan_legs(view)?);
        }
        if self.is_over {
            return Err(StopReason::Done);
        }
        if let Some(&leg) = self.legs.as_ref().and_then(|legs| legs.last()) {
            return self.cross(view, leg);
        }
        match self.spot {
            Spot::Map(_) if has_begun => Err(StopReason::Done),
            Spot::Map(_) => Err(StopReason::Ended("You are there.".into())),
            Spot::Actor(_, id) => self.meet(view, id),
            Spot::Tile(place) => self.reach(view, place.pos),
        }
    }
}
