//! All the state of a game, as serde data.

mod actor;
mod dice;
mod event;
mod map;
mod pack;
mod roster;

use std::collections::{BTreeMap, BTreeSet};

pub use actor::{Actor, ActorId, Meter, Origin, Quarry, Site};
pub use dice::{Dice, Roll};
pub use event::{Event, Happening, Message, Tone};
pub use map::{Lying, Map, Provenance, Remains};
pub use pack::{Pack, Slot, Stack};
use serde::{Deserialize, Serialize};

use crate::content::{CreatureId, FlagId, GroundId, MapId, Runes, Ticks, Traits};
use crate::grid::{FieldOfView, Pos};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    pub seed: u64,
    /// Turns completed.
    pub turn: Turn,
    /// How much of the present turn has passed.
    pub clock: Ticks,
    /// The player's map, the only one that runs.
    pub map: Map,
    pub elsewhere: BTreeMap<MapId, Map>,
    /// Where the player wakes after a death.
    pub home: Place,
    /// The last tile on which the player could have lived.
    pub last_safe: Pos,
    pub wallet: Runes,
    pub deaths: u32,
    /// Set from the player's fall until they wake. Under permadeath they never do.
    pub fallen: Option<Cause>,
    pub has_won: bool,
    pub permadeath: bool,
    /// The maps whose shrines are lit, in the order of lighting.
    pub lit: Vec<MapId>,
    pub flags: BTreeSet<FlagId>,
    pub cheats: Cheats,
    pub last_born: ActorId,
    /// What the player sees. Sight is symmetric, so it is also who sees the player.
    #[serde(skip)]
    pub sight: FieldOfView,
}

impl World {
    #[inline]
    pub fn player(&self) -> &Actor {
        &self.map.actors[ActorId::PLAYER]
    }

    pub fn player_mut(&mut self) -> &mut Actor {
        &mut self.map.actors[ActorId::PLAYER]
    }

    /// Whether nothing more happens: for good, or until the player wakes.
    #[inline]
    pub fn has_stopped(&self) -> bool {
        self.fallen.is_some() || self.has_won
    }

    pub fn next_id(&mut self) -> ActorId {
        self.last_born = self.last_born.next();
        self.last_born
    }

    pub fn map_by_id(&self, id: MapId) -> Option<&Map> {
        if id == self.map.id { Some(&self.map) } else { self.elsewhere.get(&id) }
    }

    pub fn maps_mut(&mut self) -> impl Iterator<Item = &mut Map> {
        std::iter::once(&mut self.map).chain(self.elsewhere.values_mut())
    }

    #[inline]
    pub fn sees(&self, pos: Pos) -> bool {
        self.sight.contains(pos)
    }

    /// The others in sight, nearest first.
    pub fn actors_in_view(&self) -> Vec<&Actor> {
        let here = self.player().pos;
        let others = self.sight.positions().filter(|&pos| pos != here);
        let mut actors: Vec<&Actor> = others.filter_map(|pos| self.map.actor_at(pos)).collect();
        actors.sort_by_key(|actor| (actor.pos.distance(here), actor.pos));
        actors
    }

    /// To be called when the player has moved or the ground has changed.
    pub fn look_around(&mut self, radius: u8) {
        let origin = self.player().pos;
        if !self.map.traits(origin).any(Traits::DEADLY) {
            self.last_safe = origin;
        }
        self.map.reveal(&mut self.sight, origin, radius);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Turn(pub u64);

impl Turn {
    pub fn after(self, turns: u64) -> Self {
        Self(self.0.saturating_add(turns))
    }

    pub fn until(self, later: Self) -> u64 {
        later.0.saturating_sub(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub map: MapId,
    pub pos: Pos,
}

/// What someone died of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Creature(CreatureId),
    Ground(GroundId),
    OwnBlow,
    Decree,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Cheats {
    /// Whether any `debug` command was ever used.
    pub used: bool,
    pub god: bool,
    pub endless: bool,
}
