//! Where a `goto` goes, and what a `look` is at.

use super::goto::Goal;
use crate::content::{Name, TileFlags};
use crate::engine::rules::ground::nearest;
use crate::engine::rules::{Refusal, View, story};
use crate::grid::Pos;
use crate::text::refusal;
use crate::travel::{AutoGoal, Chart, Spot};

#[derive(Clone, Copy)]
pub enum PlaceRef {
    At(Pos),
    Named(Name),
}

impl PlaceRef {
    /// Where it is, if the player knows: a creature must be in sight, and anything else seen.
    pub fn known_tile(self, view: View<'_>) -> Result<Pos, Refusal> {
        let world = view.world;
        let map = &view.world.map;
        let name = match self {
            Self::At(pos) if map.size().contains(pos) => return Ok(pos),
            Self::At(pos) => return Err(Refusal::new(format!("{pos} lies outside this map."))),
            Self::Named(name) => name,
        };
        let actors = world.actors_in_view().into_iter().chain([world.player()]);
        let actors = actors.filter(|actor| actor.kind == name.cast()).map(|actor| actor.pos);
        actors
            .chain(known_places_named(view, name))
            .min_by_key(|&pos| (pos.distance(world.player().pos), pos))
            .ok_or_else(|| Refusal::new(format!("You see nothing that answers to \"{name}\".")))
    }

    /// The journey there, if the player knows of such a place, or has such a quest.
    pub fn journey(self, view: View<'_>) -> Result<AutoGoal, Refusal> {
        match self {
            Self::At(pos) => Ok(AutoGoal::Journey(Spot::at(view, pos))),
            Self::Named(name) => Spot::named(view, name).map(AutoGoal::Journey).or_else(|why| {
                story::next_step(view, name.cast())
                    .map(|_| AutoGoal::Pursue(name.cast()))
                    .ok_or(why)
            }),
        }
    }

    pub fn goal(self, view: View<'_>) -> Result<Goal, Refusal> {
        let map = &view.world.map;
        let pos = match self {
            Self::Named(name) if view.content.creatures.contains(name.cast()) => {
                let actor = nearest::actor(view, name.cast()).map_err(|why| refusal(view, why))?;
                return Ok(Goal::Actor(actor.id));
            }
            Self::Named(name) => {
                nearest::among(view, places_named(view, name)).ok_or_else(|| {
                    Refusal::new(format!("Nothing on this map answers to \"{name}\"."))
                })?
            }
            Self::At(pos) if !map.size().contains(pos) => {
                return Err(Refusal::new(format!("{pos} lies outside this map.")));
            }
            Self::At(pos)
                if !map.is_safe(pos)
                    && !map
                        .tile_flags(pos)
                        .intersects(TileFlags::LOCKED | TileFlags::TOUCHABLE) =>
            {
                return Err(Refusal::new(format!(
                    "You cannot stand on the {} at {pos}.",
                    view.ground_name(pos)
                )));
            }
            Self::At(pos) => pos,
        };
        let is_taken =
            map.actor_at(pos).is_some_and(|actor| !actor.is_hostile() && !actor.makes_way());
        Ok(if map.is_safe(pos) && !is_taken { Goal::Onto(pos) } else { Goal::Beside(pos) })
    }
}

/// The seen tiles that had something of this name when they were last seen.
fn known_places_named(view: View<'_>, name: Name) -> Vec<Pos> {
    let chart = Chart::here(view);
    let Chart { map, known, .. } = chart;
    let items = known.items().filter(|(_, it)| it.stack.item == name.cast()).map(|(pos, _)| pos);
    let leads_there = |&pos: &Pos| chart.ways(pos).iter().any(|way| way.map() == name.cast());
    let gates = known.notable(TileFlags::GATE).filter(leads_there);
    let mut places: Vec<Pos> = map.plan().marked(name.cast()).chain(items).chain(gates).collect();
    if view.content.grounds.contains(name.cast()) {
        places.extend(map.size().positions().filter(|&pos| chart.has_ground(pos, name)));
    }
    places.retain(|&pos| chart.knows(pos));
    places
}

fn places_named(view: View<'_>, name: Name) -> Vec<Pos> {
    let chart = Chart::here(view).omniscient();
    let gates =
        chart.map.gates().filter(|&pos| chart.ways(pos).iter().any(|way| way.map() == name.cast()));
    let mut places: Vec<Pos> = chart.marks_and_items(name).chain(gates).collect();
    if view.content.grounds.contains(name.cast()) {
        places.extend(nearest::tile(view, |pos| chart.has_ground(pos, name)));
    }
    places
}
