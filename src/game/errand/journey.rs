//! Going to a known place, on any map, and doing the obvious there.

use super::chart::Chart;
use super::itinerary::{self, Leg};
use super::places::Spot;
use super::walker::Walker;
use super::{Halt, Plan};
use crate::action::{Aim, Order};
use crate::content::Traits;
use crate::game::Game;
use crate::grid::Pos;
use crate::rules::{Scene, talk};
use crate::world::{Actor, ActorId};

/// What is used from beside it.
const FURNITURE: Traits = Traits::BED.with(Traits::STASH).with(Traits::LANDMARK).with(Traits::POST);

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

    fn plan_legs(&self, scene: Scene<'_>) -> Result<Vec<Leg>, Halt> {
        let map = self.spot.map();
        if map == scene.world.map.id {
            return Ok(Vec::new());
        }
        itinerary::plan(scene, map, self.spot.tile(scene)).ok_or_else(|| {
            let whither = if matches!(self.spot, Spot::Map(_)) { "to" } else { "there, in" };
            let name = scene.content.map_name(map);
            Halt::barred(format!("You know no open way {whither} {name}."))
        })
    }

    fn cross(&mut self, scene: Scene<'_>, Leg { gate, trip }: Leg) -> Result<Order, Halt> {
        let (map, here) = (&scene.world.map, scene.world.player().pos);
        if gate.map != map.id {
            return Err(Halt::Noticed("This is not where you meant to come.".into()));
        } else if here.distance(gate.pos) > 1 {
            return self.walker.toward(scene, gate.pos, 1);
        } else if map.traits(gate.pos).any(Traits::LOCKED) {
            return Ok(Order::Unlock(here.direction_to(gate.pos)));
        }
        self.walker.forget();
        self.legs.as_mut().and_then(Vec::pop);
        Ok(trip)
    }

    fn meet(&mut self, scene: Scene<'_>, id: ActorId) -> Result<Order, Halt> {
        let lost = || Halt::barred("You have lost sight of them.");
        let pos = self.spot.tile(scene).ok_or_else(lost)?;
        self.walker.sought = Some(id);
        match scene.world.player().pos.distance(pos) {
            2.. => self.walker.toward(scene, pos, 1),
            _ if scene.world.map.occupant(pos) == Some(id) => self.bump(scene, pos),
            _ => Err(lost()),
        }
    }

    fn reach(&mut self, scene: Scene<'_>, pos: Pos) -> Result<Order, Halt> {
        let (chart, here) = (Chart::here(scene), scene.world.player().pos);
        let (traits, name) = (chart.known.traits(pos), chart.ground_name(pos));
        let answers =
            traits.any(Traits::LOCKED) || traits.any(Traits::TOUCHY) && traits.any(Traits::SOLID);
        if !chart.knows(pos) {
            Err(Halt::barred("You have not seen that place."))
        } else if answers && here.is_beside(pos) {
            self.bump(scene, pos)
        } else if answers {
            self.walker.toward(scene, pos, 1)
        } else if traits.any(FURNITURE) && !chart.known.is_safe(pos) {
            if here.is_beside(pos) { Err(Halt::Done) } else { self.walker.toward(scene, pos, 1) }
        } else if !chart.known.is_safe(pos) {
            Err(Halt::barred(format!("You cannot stand on the {name}.")))
        } else if here != pos {
            self.walker.toward(scene, pos, 0)
        } else if chart.known.items_at(pos).is_empty() {
            Err(Halt::Ended("You are there.".into()))
        } else {
            self.is_over = true;
            Ok(Order::Take(None))
        }
    }

    fn bump(&mut self, scene: Scene<'_>, pos: Pos) -> Result<Order, Halt> {
        self.is_over = true;
        let way = scene.world.player().pos.direction_to(pos).ok_or(Halt::Done)?;
        let is_calmed = |it: &Actor| it.is_calmed && talk::has_words(scene, it);
        let would_make_way = scene.world.map.actor_at(pos).is_some_and(is_calmed);
        Ok(if would_make_way { Order::Talk(Some(Aim::Toward(way))) } else { Order::Move(way) })
    }
}

impl Plan for Journey {
    fn next(&mut self, game: &Game) -> Result<Order, Halt> {
        let (scene, has_begun) = (game.scene(), self.legs.is_some());
        if !has_begun {
            self.legs = Some(self.plan_legs(scene)?);
        }
        match (self.legs.as_ref().and_then(|legs| legs.last().copied()), self.spot) {
            _ if self.is_over => Err(Halt::Done),
            (Some(leg), _) => self.cross(scene, leg),
            (None, Spot::Map(_)) if has_begun => Err(Halt::Done),
            (None, Spot::Map(_)) => Err(Halt::Ended("You are there.".into())),
            (None, Spot::Actor(_, id)) => self.meet(scene, id),
            (None, Spot::Tile(place)) => self.reach(scene, place.pos),
        }
    }
}
