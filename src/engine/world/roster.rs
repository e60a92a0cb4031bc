use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Actor, ActorId};

/// The actors of one map, oldest first. The dead leave holes, so that a death costs the same
/// however many live, and the order of turns can be walked while actors come and go.
#[derive(Clone, Debug, Default)]
pub struct Roster {
    seats: Vec<Option<Actor>>,
    seat_of: FxHashMap<ActorId, usize>,
    youngest: Option<ActorId>,
    /// Where to look first. Whoever is taking a turn is asked for again and again.
    last_seat: usize,
}

impl Roster {
    #[inline]
    pub fn get(&self, id: ActorId) -> Option<&Actor> {
        self.seats[self.seat(id)?].as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, id: ActorId) -> Option<&mut Actor> {
        let seat = self.seat(id)?;
        self.seats[seat].as_mut()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Actor> {
        self.seats.iter().flatten()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Actor> {
        self.seats.iter_mut().flatten()
    }

    pub fn seats(&self) -> usize {
        self.seats.len()
    }

    #[inline]
    pub fn seat(&self, id: ActorId) -> Option<usize> {
        match self.seated(self.last_seat) {
            Some(actor) if actor.id == id => Some(self.last_seat),
            _ => self.look_up(id),
        }
    }

    #[inline(never)]
    fn look_up(&self, id: ActorId) -> Option<usize> {
        self.seat_of.get(&id).copied()
    }

    #[inline]
    pub fn seated(&self, seat: usize) -> Option<&Actor> {
        self.seats.get(seat)?.as_ref()
    }

    #[inline]
    pub fn seated_mut(&mut self, seat: usize) -> Option<&mut Actor> {
        self.last_seat = seat;
        self.seats.get_mut(seat)?.as_mut()
    }

    /// Closes the holes once there are many. This changes who has which seat.
    pub fn tidy(&mut self) {
        if self.seats.len() > self.seat_of.len() + self.seat_of.len() / 2 + 8 {
            self.reseat();
        }
    }

    pub(super) fn insert(&mut self, actor: Actor) {
        let id = actor.id;
        self.seat_of.insert(id, self.seats.len());
        self.seats.push(Some(actor));
        if self.youngest > Some(id) {
            self.reseat();
        }
        self.youngest = self.youngest.max(Some(id));
    }

    pub(super) fn remove(&mut self, id: ActorId) -> Option<Actor> {
        self.seats[self.seat_of.remove(&id)?].take()
    }

    /// Takes everyone out, oldest first.
    pub(super) fn drain(&mut self) -> impl Iterator<Item = Actor> + use<> {
        std::mem::take(self).seats.into_iter().flatten()
    }

    fn reseat(&mut self) {
        let id = |seat: &Option<Actor>| seat.as_ref().map(|actor| actor.id);
        self.seats.retain(Option::is_some);
        if !self.seats.is_sorted_by_key(id) {
            self.seats.sort_by_key(id);
        }
        self.seat_of.clear();
        self.seat_of.extend(self.seats.iter().flatten().map(|actor| actor.id).zip(0..));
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
        actors.into_iter().for_each(|actor| roster.insert(actor));
        Ok(roster)
    }
}
