//! Who stands where on a map.

use super::{Land, Map};
use crate::content::Traits;
use crate::grid::{Direction, Pos};
use crate::world::{Actor, ActorId, Dice, Origin, Site};

impl Map {
    #[inline]
    pub fn occupant(&self, pos: Pos) -> Option<ActorId> {
        *self.land.occupants.get(pos)?
    }

    #[inline]
    pub fn actor_at(&self, pos: Pos) -> Option<&Actor> {
        self.actors.get(self.occupant(pos)?)
    }

    pub fn actors_beside(&self, pos: Pos) -> impl Iterator<Item = &Actor> {
        pos.neighbours().filter_map(|tile| self.actor_at(tile))
    }

    /// Whether nobody stands on the tile, and it has none of the `shunned` traits.
    #[inline]
    pub fn is_free(&self, pos: Pos, shunned: Traits) -> bool {
        !self.traits(pos).any(shunned) && self.occupant(pos).is_none()
    }

    pub fn nearest_free(&self, pos: Pos, shunned: Traits) -> Option<Pos> {
        self.size().nearest(pos, |tile| self.is_free(tile, shunned), |tile| tile.crow_distance(pos))
    }

    #[inline]
    pub fn random_free_neighbour(&self, pos: Pos, shunned: Traits, dice: &mut Dice) -> Option<Pos> {
        let Land { traits, occupants, .. } = &self.land;
        let (mut free, mut count) = ([0_u8; 8], 0);
        let mut consider = |nth: u8, is_free: bool| {
            free[count % 8] = nth;
            count += usize::from(is_free);
        };
        // Every wanderer asks every turn, and away from the edge no tile needs a bounds check.
        match traits.around(pos).zip(occupants.around(pos)) {
            Some((traits, occupants)) => {
                (0..8).zip(traits).zip(occupants).for_each(|((nth, traits), occupant)| {
                    consider(nth, !traits.any(shunned) & occupant.is_none());
                })
            }
            None => (0..)
                .zip(pos.neighbours())
                .for_each(|(nth, tile)| consider(nth, self.is_free(tile, shunned))),
        }
        dice.pick(&free[..count]).map(|&nth| pos.step(Direction::ALL[usize::from(nth)]))
    }

    /// Has the processor fetch the ground around whoever has this seat. A crowd's tiles do not fit
    /// in its cache, and waiting for them would take as long as the rest of a turn.
    #[inline]
    pub fn prefetch_for(&self, seat: usize) {
        if let Some(actor) = self.actors.seated(seat).filter(|it| !it.is_fixture) {
            self.land.traits.prefetch_around(actor.pos);
            self.land.occupants.prefetch_around(actor.pos);
        }
    }

    /// How many of a spawner's own spawns live.
    #[inline]
    pub fn brood(&self, site: Site) -> u32 {
        self.land.broods.get(&site).copied().unwrap_or(0)
    }

    /// The actor's tile must be free.
    pub fn add_actor(&mut self, actor: Actor) {
        debug_assert_eq!(self.occupant(actor.pos), None);
        self.land.occupants[actor.pos] = Some(actor.id);
        if let Origin::Spawned(site) = actor.origin {
            *self.land.broods.entry(site).or_default() += 1;
        }
        if actor.is_fixture {
            self.revise();
        }
        self.actors.insert(actor);
    }

    /// Adds the actor on the nearest free tile that is not `shunned`. With none, it is gone for good.
    pub fn add_actor_near(&mut self, actor: Actor, shunned: Traits) {
        match self.nearest_free(actor.pos, shunned) {
            Some(pos) => self.add_actor(Actor { pos, ..actor }),
            None => self.spent.extend(actor.placement()),
        }
    }

    /// Takes an actor off the map so that no load brings it back.
    pub fn remove_actor_for_good(&mut self, id: ActorId) {
        let placement = self.remove_actor(id).and_then(|actor| actor.placement());
        self.spent.extend(placement);
    }

    pub fn remove_actor(&mut self, id: ActorId) -> Option<Actor> {
        let actor = self.actors.remove(id)?;
        self.land.occupants[actor.pos] = None;
        if let Origin::Spawned(site) = actor.origin {
            self.land.broods.entry(site).and_modify(|brood| *brood -= 1);
        }
        if actor.is_fixture {
            self.revise();
        }
        Some(actor)
    }

    /// Puts a new form in an actor's place, and leaves the order of turns alone.
    pub fn transform(&mut self, actor: Actor) {
        let seat = &mut self.actors[actor.id];
        debug_assert_eq!(seat.pos, actor.pos);
        *seat = actor;
        self.revise();
    }

    /// Lifts everyone off the map, oldest first.
    pub fn remove_actors(&mut self) -> Vec<Actor> {
        let actors: Vec<Actor> = self.actors.drain().collect();
        actors.iter().for_each(|actor| self.land.occupants[actor.pos] = None);
        self.land.broods.clear();
        self.revise();
        actors
    }

    /// Whoever stands on `to` takes the mover's place.
    #[inline]
    pub fn move_actor(&mut self, id: ActorId, to: Pos) {
        let from = std::mem::replace(&mut self.actors[id].pos, to);
        let other = self.land.occupants[to].replace(id);
        self.land.occupants[from] = other;
        if let Some(other) = other {
            self.actors[other].pos = from;
        }
    }
}
