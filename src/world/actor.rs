use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::Pack;
use crate::content::{CreatureDef, CreatureId, Percent, Placement, Side, Thing, Ticks};
use crate::grid::Pos;

/// Given out in order of birth, and never again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ActorId(NonZeroU32);

impl ActorId {
    pub const PLAYER: Self = Self(NonZeroU32::MIN);

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// No real game has this many births.
    pub fn is_near_limit(self) -> bool {
        self.0.get() > u32::MAX / 2
    }

    #[inline]
    pub fn is_player(self) -> bool {
        self == Self::PLAYER
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Actor {
    pub id: ActorId,
    pub kind: CreatureId,
    #[serde(skip)]
    pub side: Side,
    /// Whether it never leaves its tile, so that others must find a way around it.
    #[serde(skip)]
    pub is_fixture: bool,
    /// Changed only by the map, which keeps track of who stands where.
    pub pos: Pos,
    pub hp: Meter,
    pub stamina: Meter,
    pub pack: Pack,
    pub origin: Origin,
    pub quarry: Option<Quarry>,
    /// How long until it may act again.
    pub busy: Ticks,
    /// Which of its behaviours it last obeyed, for debugging.
    #[serde(skip)]
    pub obeyed: Option<u8>,
}

impl Actor {
    pub fn new(id: ActorId, kind: CreatureId, def: &CreatureDef, pos: Pos, origin: Origin) -> Self {
        Self {
            id,
            kind,
            side: def.side,
            is_fixture: def.is_fixture(),
            pos,
            hp: Meter::full(def.hp.get()),
            stamina: Meter::full(def.stamina),
            pack: Pack::default(),
            origin,
            quarry: None,
            busy: Ticks::FREE,
            obeyed: None,
        }
    }

    /// How it was drawn on its map, if it was.
    pub fn placement(&self) -> Option<Placement> {
        let Origin::Placed(at) = self.origin else { return None };
        Some(Placement { at, thing: Thing::Creature(self.kind) })
    }

    pub fn is_hostile(&self) -> bool {
        self.side == Side::Enemy
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// Belongs to no map.
    Party,
    /// Drawn on the map, at this post.
    Placed(Pos),
    Spawned(Site),
    /// Counts as spawned, by no spawner.
    Conjured,
}

/// One capability of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Site {
    pub pos: Pos,
    pub nth: u16,
}

/// Whom a follower is after.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Quarry {
    pub id: ActorId,
    pub turns_unseen: u8,
    /// Whether the quarry has hurt it.
    pub provoked: bool,
}

/// An amount that stays between zero and its maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Meter {
    now: u32,
    max: u32,
}

impl Meter {
    pub fn new(now: u32, max: u32) -> Self {
        Self { now: now.min(max), max }
    }

    pub fn full(max: u32) -> Self {
        Self { now: max, max }
    }

    pub fn now(self) -> u32 {
        self.now
    }

    pub fn max(self) -> u32 {
        self.max
    }

    pub fn is_full(self) -> bool {
        self.now == self.max
    }

    pub fn is_empty(self) -> bool {
        self.now == 0
    }

    pub fn share(self, of_max: Percent) -> u32 {
        of_max.of(self.max)
    }

    /// Returns how much of it fitted.
    pub fn gain(&mut self, amount: u32) -> u32 {
        let gained = amount.min(self.max - self.now);
        self.now += gained;
        gained
    }

    pub fn gain_share(&mut self, of_max: Percent) -> u32 {
        self.gain(self.share(of_max))
    }

    pub fn lose(&mut self, amount: u32) {
        self.now = self.now.saturating_sub(amount);
    }

    pub fn fill(&mut self) {
        self.now = self.max;
    }

    pub fn raise_max(&mut self, by: u32) {
        self.max = self.max.saturating_add(by);
    }
}

impl From<(u32, u32)> for Meter {
    fn from((now, max): (u32, u32)) -> Self {
        Self::new(now, max)
    }
}

impl From<Meter> for (u32, u32) {
    fn from(meter: Meter) -> Self {
        (meter.now, meter.max)
    }
}

impl std::fmt::Display for Meter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.now, self.max)
    }
}
