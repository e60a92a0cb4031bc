//! The list of actors on one map.

use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Actor, ActorId};

/// The actors of one map, oldest first. A removed actor leaves an empty slot, so removal is quick
/// and a turn can walk the slots while actors come and go.
#[derive(Clone, Debug, Default)]
pub struct Roster {
    slots: Vec<Option<Actor>>,
    slot_of: FxHashMap<ActorId, usize>,
    newest: Option<ActorId>,
    /// The slot to try first, since the actor whose turn it is gets looked up many times.
    last_slot: usize,
}

impl Roster {
    #[inline]
    pub fn get(&self, id: ActorId) -> Option<&Actor> {
        self.slots[self.slot(id)?].as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, id: ActorId) -> Option<&mut Actor> {
        let slot = self.slot(id)?;
        self.slots[slot].as_mut()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Actor> {
        self.slots.iter().flatten()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Actor> {
        self.slots.iter_mut().flatten()
    }

    /// Whether it is quicker to ask each tile near the player who is on it than to ask everyone
    /// where they are.
    pub fn is_a_crowd(&self) -> bool {
        self.slots.len() >= 300
    }

    pub fn slots(&self) -> usize {
        self.slots.len()
    }

    #[inline]
    pub fn slot(&self, id: ActorId) -> Option<usize> {
        match self.in_slot(self.last_slot) {
            Some(actor) if actor.id == id => Some(self.last_slot),
            _ => self.look_up(id),
        }
    }

    #[inline(never)]
    fn look_up(&self, id: ActorId) -> Option<usize> {
        self.slot_of.get(&id).copied()
    }

    #[inline]
    pub fn in_slot(&self, slot: usize) -> Option<&Actor> {
        self.slots.get(slot)?.as_ref()
    }

    #[inline]
    pub fn in_slot_mut(&mut self, slot: usize) -> Option<&mut Actor> {
        self.last_slot = slot;
        self.slots.get_mut(slot)?.as_mut()
    }

    /// Drops the empty slots once there are many. This renumbers the rest.
    pub fn tidy(&mut self) {
        if self.slots.len() > self.slot_of.len() + self.slot_of.len() / 2 + 8 {
            self.compact();
        }
    }

    pub(super) fn insert(&mut self, actor: Actor) {
        let id = actor.id;
        self.slot_of.insert(id, self.slots.len());
        self.slots.push(Some(actor));
        if self.newest > Some(id) {
            self.compact();
        }
        self.newest = self.newest.max(Some(id));
    }

    pub(super) fn remove(&mut self, id: ActorId) -> Option<Actor> {
        self.slots[self.slot_of.remove(&id)?].take()
    }

    /// Takes everyone out, oldest first.
    pub(super) fn drain(&mut self) -> impl Iterator<Item = Actor> + use<> {
        std::mem::take(self).slots.into_iter().flatten()
    }

    fn compact(&mut self) {
        let id = |slot: &Option<Actor>| slot.as_ref().map(|actor| actor.id);
        self.slots.retain(Option::is_some);
        if !self.slots.is_sorted_by_key(id) {
            self.slots.sort_by_key(id);
        }
        self.slot_of.clear();
        self.slot_of.extend(self.slots.iter().flatten().map(|actor| actor.id).zip(0..));
    }
}

impl Index<ActorId> for Roster {
    type Output = Actor;

    #[inline]
    fn index(&self, id: ActorId) -> &Actor {
        self.get(id).expect("an actor on this map")
    }
}

impl IndexMut<ActorId> for Roster {
    #[inline]
    fn index_mut(&mut self, id: ActorId) -> &mut Actor {
        self.get_mut(id).expect("an actor on this map")
    }
}

impl Serialize for Roster {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Roster {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let actors = Vec::<Actor>::deserialize(deserializer)?;
        if !actors.is_sorted_by(|older, younger| older.id < younger.id) {
            return Err(serde::de::Error::custom("these actors are not in order of birth"));
        }
        let mut roster = Self::default();
        for actor in actors {
            roster.insert(actor);
        }
        Ok(roster)
    }
}
