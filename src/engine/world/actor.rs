//! A creature in play, and its meters.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::{Growth, Pack, Turn};
use crate::content::{
    AbilityId, CreatureDef, CreatureId, Level, Percent, Placement, Runes, Side, StatusId, Thing,
    Ticks,
};
use crate::grid::{Direction, Pos};

/// Ids rise in the order in which actors are created, and are never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ActorId(NonZeroU32);

impl ActorId {
    pub const PLAYER: Self = Self(NonZeroU32::MIN);

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// No real game creates this many actors, so a save that claims to is damaged.
    pub fn is_near_limit(self) -> bool {
        self.0.get() > u32::MAX / 2
    }

    #[inline]
    pub fn is_player(self) -> bool {
        self == Self::PLAYER
    }
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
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
    #[serde(rename = "quarry")]
    pub target: Option<Target>,
    /// How long until it may act again.
    pub busy: Ticks,
    /// Which of its behaviours it last obeyed, for debugging.
    #[serde(skip)]
    pub obeyed: Option<u8>,
    /// Whether it finds its target by sound and smell, and not by sight.
    #[serde(skip)]
    pub is_blind: bool,
    pub level: Level,
    #[serde(default, skip_serializing_if = "is_default")]
    pub energy: Meter,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mp: Meter,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub statuses: Vec<ActiveStatus>,
    /// Set when stamina runs out, until it is back to the `second_wind` share.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_fatigued: bool,
    /// A guard lasts until its next action.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_guarding: bool,
    /// An enemy that was beaten in battle, and is now peaceful.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_calmed: bool,
    #[serde(default, alias = "poise", skip_serializing_if = "Option::is_none")]
    pub wind_up: Option<WindUp>,
    /// How many steps of `Sequence` behaviours it has taken.
    #[serde(default, skip_serializing_if = "is_default")]
    pub beat: u16,
    /// How many phases of its fight have begun.
    #[serde(default, skip_serializing_if = "is_default")]
    pub phase: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_asleep: bool,
    /// The way that it last stepped or struck.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub facing: Option<Direction>,
    /// Statuses that took control of it lately, and cannot do so again yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub resisted: Vec<ActiveStatus>,
    /// Its abilities that are cooling down, or have spent charges.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub usage: Vec<Usage>,
    /// Runes that it has stolen, and gives back when it dies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stolen: Runes,
    /// Whether killing it pays nothing, as with the half that split off another creature.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_worthless: bool,
    /// Experience and training. Only the party has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub growth: Option<Box<Growth>>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Actor {
    pub fn new(id: ActorId, kind: CreatureId, def: &CreatureDef, pos: Pos, origin: Origin) -> Self {
        Self {
            id,
            kind,
            side: def.side,
            is_fixture: false,
            pos,
            hp: Meter::full(def.hp.get()),
            stamina: Meter::full(def.stamina),
            pack: Pack::default(),
            origin,
            target: None,
            busy: Ticks::FREE,
            obeyed: None,
            is_blind: false,
            level: def.levels.0,
            energy: Meter::full(def.energy),
            mp: Meter::full(def.mp),
            statuses: Vec::new(),
            is_fatigued: false,
            is_guarding: false,
            is_calmed: false,
            wind_up: None,
            beat: 0,
            phase: 0,
            is_asleep: false,
            facing: None,
            resisted: Vec::new(),
            usage: Vec::new(),
            stolen: Runes::NONE,
            is_worthless: false,
            growth: None,
        }
        .fitted(def)
    }

    /// Fills in the fields that come from its definition, which are not saved.
    #[must_use]
    pub fn fitted(self, def: &CreatureDef) -> Self {
        Self {
            side: if self.is_calmed { Side::Neutral } else { def.side },
            is_fixture: def.is_fixture() && !self.is_calmed,
            is_blind: def.follow().is_some_and(|follow| follow.smell.is_some()),
            ..self
        }
    }

    /// Fills every meter, and ends all statuses and other temporary state.
    pub fn restore(&mut self) {
        for meter in [&mut self.hp, &mut self.stamina, &mut self.energy, &mut self.mp] {
            meter.fill();
        }
        self.statuses.clear();
        self.resisted.clear();
        self.usage.clear();
        self.is_fatigued = false;
        self.is_guarding = false;
        self.wind_up = None;
        self.beat = 0;
        self.phase = 0;
    }

    pub fn has(&self, status: StatusId) -> bool {
        self.statuses.iter().any(|active| active.status == status)
    }

    /// Whether it trades places with the player, rather than bar the way.
    pub fn makes_way(&self) -> bool {
        self.is_calmed || self.side == Side::Party
    }

    /// Its entry in the map's file, if the map placed it.
    pub fn placement(&self) -> Option<Placement> {
        let Origin::Placed(at) = self.origin else { return None };
        Some(Placement { at, thing: Thing::Creature(self.kind) })
    }

    /// Training points still to spend.
    pub fn training(&self) -> u32 {
        self.growth.as_ref().map_or(0, |growth| growth.training)
    }

    pub fn is_hostile(&self) -> bool {
        self.side == Side::Enemy
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Origin {
    /// Belongs to no map.
    Party,
    /// Placed on this tile by the map's file.
    Placed(Pos),
    Spawned(Site),
    /// Created by an effect or a summons. A death removes it, like a spawn.
    Conjured,
}

/// One capability of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Site {
    pub pos: Pos,
    pub nth: u16,
}

/// Whom a follower is after.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct Target {
    pub id: ActorId,
    pub turns_unseen: u8,
    /// Whether the target has hurt it.
    pub provoked: bool,
    /// Where it last knew the target to be.
    pub last_known: Pos,
    /// It has only heard something at `last_known`, and is going to look.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_noise: bool,
}

impl Target {
    pub fn seen(prey: &Actor) -> Self {
        Self {
            id: prey.id,
            turns_unseen: 0,
            provoked: false,
            last_known: prey.pos,
            is_noise: false,
        }
    }

    pub fn noise(at: Pos) -> Self {
        Self {
            id: ActorId::PLAYER,
            turns_unseen: 0,
            provoked: false,
            last_known: at,
            is_noise: true,
        }
    }
}

/// The uses of an ability that has a cooldown or charges.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct Usage {
    pub ability: AbilityId,
    pub ready: Turn,
    /// Since the last rest.
    pub count: u8,
}

/// An ailment or an enchantment.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct ActiveStatus {
    pub status: StatusId,
    pub turns_left: Option<u16>,
}

/// A heavy blow that has been announced.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct WindUp {
    pub damage: Percent,
    /// `World::moves` when it was announced. The blow falls after the player's next move.
    pub since: u64,
    /// Without one, it is a plain blow at `damage`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ability: Option<AbilityId>,
    /// Without one, it strikes whoever is still in reach.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aim: Option<Pos>,
}

/// An amount that stays between zero and its maximum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

    /// Not past `limit`, unless it is there already. Returns by how much it rose.
    pub fn raise_max(&mut self, by: u32, limit: u32) -> u32 {
        let rise = by.min(limit.saturating_sub(self.max));
        self.max += rise;
        rise
    }

    /// As `raise_max`, and fills what was added.
    pub fn grow(&mut self, by: u32, limit: u32) {
        self.now += self.raise_max(by, limit);
    }

    /// Whether it holds less than this share of its maximum.
    pub fn is_under(self, share: Percent) -> bool {
        u64::from(self.now) * 100 < u64::from(self.max) * u64::from(share.0)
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
