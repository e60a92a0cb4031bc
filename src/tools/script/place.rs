//! Where a `goto` goes, and what a `look` is at.

use super::goto::Goal;
use crate::chart::{Chart, Spot};
use crate::content::{Name, TileFlags};
use crate::engine::rules::ground::nearest;
use crate::engine::rules::{Refusal, View, story};
use crate::grid::Pos;
use crate::text::refusal;
use crate::travel::{AutoGoal, place_named};

#[derive(Clone, Copy)]
pub enum PlaceRef {
    At(Pos),
    Named(Name),
}

impl PlaceRef {
    /// Where it is, if the player knows: a creature must be in sight, and anything else seen.
    pub fn known_tile(self, view: View<'_>) -> Result<Pos, Refusal> {
        let world = view.world;
        let name = match self {
            Self::At(pos) => return on_the_map(view, pos),
            Self::Named(name) => name,
        };
        let actors = world.actors_in_view().into_iter().chain([world.player()]);
        let actors = actors.filter(|actor| actor.kind == name.cast()).map(|actor| actor.pos);
        let chart = Chart::here(view);
        let marks = chart.map.plan().marked(name.cast());
        let items = chart.known.items().filter(|(_, it)| it.stack.item == name.cast());
        let gates = chart.known.notable(TileFlags::GATE).filter(|&pos| chart.leads_to(pos, name));
        let places =
            marks.chain(items.map(|(pos, _)| pos)).chain(gates).chain(chart.tiles_of(name));
        actors
            .chain(places.filter(|&pos| chart.knows(pos)))
            .min_by_key(|&pos| (pos.distance(world.player().pos), pos))
            .ok_or_else(|| Refusal::new(format!("You see nothing that answers to \"{name}\".")))
    }

    /// The journey there, if the player knows of such a place, or has such a quest.
    pub fn journey(self, view: View<'_>) -> Result<AutoGoal, Refusal> {
        match self {
            Self::At(pos) => Ok(AutoGoal::Journey(Spot::at(view, pos))),
            Self::Named(name) => place_named(view, name).map(AutoGoal::Journey).or_else(|why| {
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
                let chart = Chart::here(view).omniscient();
                let mut places = Vec::from_iter(chart.marks_and_items(name));
                places.extend(map.gates().filter(|&pos| chart.leads_to(pos, name)));
                if view.content.grounds.contains(name.cast()) {
                    places.extend(nearest::tile(view, |pos| chart.has_ground(pos, name)));
                }
                nearest::among(view, places).ok_or_else(|| {
                    Refusal::new(format!("Nothing on this map answers to \"{name}\"."))
                })?
            }

            Self::At(pos) => {
                let answers = TileFlags::LOCKED | TileFlags::TOUCHABLE;
                if !map.is_safe(on_the_map(view, pos)?) && !map.tile_flags(pos).intersects(answers)
                {
                    let ground = view.ground_name(pos);
                    return Err(Refusal::new(format!(
                        "You cannot stand on the {ground} at {pos}."
                    )));
                }
                pos
            }
        };
        let is_taken =
            map.actor_at(pos).is_some_and(|actor| !actor.is_hostile() && !actor.makes_way());
        Ok(if map.is_safe(pos) && !is_taken { Goal::Onto(pos) } else { Goal::Beside(pos) })
    }
}

fn on_the_map(view: View<'_>, pos: Pos) -> Result<Pos, Refusal> {
    if view.world.map.size().contains(pos) {
        Ok(pos)
    } else {
        Err(Refusal::new(format!("{pos} lies outside this map.")))
    }
}
