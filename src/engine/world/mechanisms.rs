//! What a story remembers besides its flags: counters, switches, timers, and what has been used up.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Place, Site};
use crate::content::{CounterId, CreatureId, GroundId, LineId, MapId, SwitchId, Timer, TimerId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mechanisms {
    /// One that is not here stands at 0.
    pub counters: BTreeMap<CounterId, u32>,
    /// Those that are on.
    pub switches: BTreeSet<SwitchId>,
    pub timers: BTreeMap<TimerId, RunningTimer>,
    /// The entrances whose map or room the player is in now.
    pub inside: BTreeSet<EntranceId>,
    pub used: BTreeSet<OneOff>,
}

impl Mechanisms {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn counter(&self, id: CounterId) -> u32 {
        self.counters.get(&id).copied().unwrap_or(0)
    }

    pub fn set_counter(&mut self, id: CounterId, value: u32) {
        if value == 0 {
            self.counters.remove(&id);
        } else {
            self.counters.insert(id, value);
        }
    }

    pub fn set_switch(&mut self, id: SwitchId, is_on: bool) {
        if is_on {
            self.switches.insert(id);
        } else {
            self.switches.remove(&id);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RunningTimer {
    pub def: Timer,
    pub started_at: Place,
    pub turns_left: u32,
    /// The turn in which it was started does not count.
    pub is_counting: bool,
}

/// One of a map's `on_enter`, by its place in that list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntranceId {
    pub map: MapId,
    pub nth: usize,
}

/// Something that was written with `once: true`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum OneOff {
    /// The ground tells it from a touch of what the tile was before, or becomes later.
    Touch(MapId, Site, GroundId),
    Entrance(EntranceId),
    Line(CreatureId, LineId),
    /// By its place among all of the line's choices.
    Answer(CreatureId, LineId, usize),
}
