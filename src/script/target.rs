//! Where a `goto` goes, and what a `look` is at.

use crate::content::{Name, Traits};
use crate::game::{Chart, Goal, Spot, Wish};
use crate::grid::Pos;
use crate::rules::{Refusal, Scene, nearest, story, travel};

#[derive(Clone, Copy)]
pub enum Target {
    At(Pos),
    Named(Name),
}

impl Target {
    /// Where it is, if the player knows: a creature must be in sight, and anything else seen.
    pub fn known_tile(self, scene: Scene<'_>) -> Result<Pos, Refusal> {
        let (world, map) = (scene.world, &scene.world.map);
        let name = match self {
            Self::At(pos) if map.size().contains(pos) => return Ok(pos),
            Self::At(pos) => return Err(Refusal::new(format!("{pos} lies outside this map."))),
            Self::Named(name) => name,
        };
        let actors = world.actors_in_view().into_iter().chain([world.player()]);
        let actors = actors.filter(|actor| actor.kind == name.cast()).map(|actor| actor.pos);
        actors
            .chain(known_places_named(scene, name))
            .min_by_key(|&pos| (pos.distance(world.player().pos), pos))
            .ok_or_else(|| Refusal::new(format!("You see nothing that answers to \"{name}\".")))
    }

    /// The journey there, if the player knows of such a place, or has such a quest.
    pub fn journey(self, scene: Scene<'_>) -> Result<Wish, Refusal> {
        match self {
            Self::At(pos) => Ok(Wish::Journey(Spot::at(scene, pos))),
            Self::Named(name) => Spot::named(scene, name).map(Wish::Journey).or_else(|why| {
                story::next_step(scene, name.cast()).map(|_| Wish::Pursue(name.cast())).ok_or(why)
            }),
        }
    }

    pub fn goal(self, scene: Scene<'_>) -> Result<Goal, Refusal> {
        let map = &scene.world.map;
        let pos = match self {
            Self::Named(name) if scene.content.creatures.contains(name.cast()) => {
                return nearest::actor(scene, name.cast()).map(|actor| Goal::Actor(actor.id));
            }
            Self::Named(name) => {
                nearest::among(scene, places_named(scene, name)).ok_or_else(|| {
                    Refusal::new(format!("Nothing on this map answers to \"{name}\"."))
                })?
            }
            Self::At(pos) if !map.size().contains(pos) => {
                return Err(Refusal::new(format!("{pos} lies outside this map.")));
            }
            Self::At(pos)
                if !map.is_safe(pos)
                    && !map.traits(pos).any(Traits::LOCKED.with(Traits::TOUCHY)) =>
            {
                return Err(Refusal::new(format!(
                    "You cannot stand on the {} at {pos}.",
                    scene.ground_name(pos)
                )));
            }
            Self::At(pos) => pos,
        };
        let is_kept =
            map.actor_at(pos).is_some_and(|actor| !actor.is_hostile() && !actor.makes_way());
        Ok(if map.is_safe(pos) && !is_kept { Goal::Onto(pos) } else { Goal::Beside(pos) })
    }
}

/// The seen tiles that answered to a name when they were last seen.
fn known_places_named(scene: Scene<'_>, name: Name) -> Vec<Pos> {
    let chart = Chart::here(scene);
    let Chart { map, known, .. } = chart;
    let items = known.items().filter(|(_, it)| it.stack.item == name.cast()).map(|(pos, _)| pos);
    let leads_there = |&pos: &Pos| chart.ways(pos).iter().any(|way| way.map() == name.cast());
    let gates = known.notable(Traits::GATE).filter(leads_there);
    let mut places: Vec<Pos> = map.plan().marked(name.cast()).chain(items).chain(gates).collect();
    if scene.content.grounds.contains(name.cast()) {
        let is_it = |&pos: &Pos| known.terrain(pos).is_some_and(|it| it.ground == name.cast());
        places.extend(map.size().positions().filter(is_it));
    }
    places.retain(|&pos| chart.knows(pos));
    places
}

fn places_named(scene: Scene<'_>, name: Name) -> Vec<Pos> {
    let map = &scene.world.map;
    let marks =
        map.plan().marks.iter().filter(|(mark, _)| *mark == name.cast()).map(|&(_, pos)| pos);
    let items =
        map.items().filter(|(_, lying)| lying.stack.item == name.cast()).map(|(pos, _)| pos);
    let gates = map
        .gates()
        .filter(|&pos| travel::ways(scene, map, pos).iter().any(|way| way.map() == name.cast()));
    let mut places: Vec<Pos> = marks.chain(items).chain(gates).collect();
    if scene.content.grounds.contains(name.cast()) {
        let is_it =
            |pos: Pos| map.terrain(pos).is_some_and(|terrain| terrain.ground == name.cast());
        places.extend(nearest::tile(scene, is_it));
    }
    places
}
