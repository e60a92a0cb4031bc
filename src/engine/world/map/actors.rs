//! Who stands where on a map.

use super::Map;
use crate::content::TileFlags;
use crate::engine::world::{Actor, ActorId, Dice, Origin, Site};
use crate::grid::{FieldOfView, Pos};

impl Map {
    #[inline]
    pub fn occupant(&self, pos: Pos) -> Option<ActorId> {
        self.occupants.get(&pos).copied()
    }

    #[inline]
    pub fn actor_at(&self, pos: Pos) -> Option<&Actor> {
        self.actors.get(self.occupant(pos)?)
    }

    pub fn actors_beside(&self, pos: Pos) -> impl Iterator<Item = &Actor> {
        pos.neighbours().filter_map(|tile| self.actor_at(tile))
    }

    /// Whether nobody stands on the tile, and it has none of the `shunned` flags.
    #[inline]
    pub fn is_free(&self, pos: Pos, shunned: TileFlags) -> bool {
        !self.tile_flags(pos).intersects(shunned) && self.occupant(pos).is_none()
    }

    pub fn nearest_free(&self, pos: Pos, shunned: TileFlags) -> Option<Pos> {
        self.size().nearest(pos, |tile| self.is_free(tile, shunned), |tile| tile.crow_distance(pos))
    }

    #[inline]
    pub fn random_free_neighbour(
        &self,
        pos: Pos,
        shunned: TileFlags,
        dice: &mut Dice,
    ) -> Option<Pos> {
        let mut free = [pos; 8];
        let mut count = 0;
        for tile in pos.neighbours().filter(|&tile| self.is_free(tile, shunned)) {
            free[count] = tile;
            count += 1;
        }
        dice.pick(&free[..count]).copied()
    }

    /// How many of a spawner's own spawns live.
    #[inline]
    pub fn spawn_count(&self, site: Site) -> u32 {
        self.spawn_counts.get(&site).copied().unwrap_or(0)
    }

    /// The actor's tile must be free.
    pub fn add_actor(&mut self, actor: Actor) {
        debug_assert_eq!(self.occupant(actor.pos), None);
        let fixed_at = actor.is_fixture.then_some(actor.pos);
        if let Some(pos) = fixed_at {
            self.remember(pos);
        }
        self.occupants.insert(actor.pos, actor.id);
        if let Origin::Spawned(site) = actor.origin {
            *self.spawn_counts.entry(site).or_default() += 1;
        }
        self.actors.insert(actor);
        if let Some(pos) = fixed_at {
            self.forget_if_unchanged(pos);
            self.revise();
        }
    }

    /// Adds the actor on the nearest free tile that is not `shunned`. With none, it is gone for good.
    pub fn add_actor_near(&mut self, actor: Actor, shunned: TileFlags) {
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
        let leaver = self.actors.get(id)?;
        if leaver.is_fixture {
            self.remember(leaver.pos);
        } else if id.is_player() {
            self.memory.watch(&FieldOfView::default());
        }
        let actor = self.actors.remove(id)?;
        self.occupants.remove(&actor.pos);
        if let Origin::Spawned(site) = actor.origin {
            self.spawn_counts.entry(site).and_modify(|spawn_count| *spawn_count -= 1);
        }
        if actor.is_fixture {
            self.revise();
        }
        Some(actor)
    }

    /// Puts a new form in an actor's place, and leaves the order of turns alone.
    pub fn transform(&mut self, actor: Actor) {
        let slot = &mut self.actors[actor.id];
        debug_assert_eq!(slot.pos, actor.pos);
        *slot = actor;
        self.revise();
    }

    /// Lifts everyone off the map, oldest first.
    pub fn remove_actors(&mut self) -> Vec<Actor> {
        let fixtures = self.actors.iter().filter(|actor| actor.is_fixture);
        for pos in fixtures.map(|actor| actor.pos).collect::<Vec<_>>() {
            self.remember(pos);
        }
        let actors: Vec<Actor> = self.actors.drain().collect();
        self.occupants.clear();
        self.spawn_counts.clear();
        self.revise();
        actors
    }

    /// Moves an actor. Anyone who stands on `to` swaps places with it.
    #[inline]
    pub fn move_actor(&mut self, id: ActorId, to: Pos) {
        let from = std::mem::replace(&mut self.actors[id].pos, to);
        self.occupants.remove(&from);
        if let Some(other) = self.occupants.insert(to, id) {
            self.occupants.insert(from, other);
            self.actors[other].pos = from;
            self.note_arrival(other);
        }
        self.note_arrival(id);
    }

    /// Only a tile that does something needs to answer.
    pub fn note_arrival(&mut self, id: ActorId) {
        let answers = TileFlags::RESPONSIVE | TileFlags::ACTIVE | TileFlags::FIELD;
        if self.tile_flags(self.actors[id].pos).intersects(answers) && !self.arrivals.contains(&id)
        {
            self.arrivals.push_back(id);
        }
    }
}
