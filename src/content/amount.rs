//! The units that figures are given in. All arithmetic is whole and saturates.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A share of something, in hundredths.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Percent(pub u32);

impl Percent {
    pub const WHOLE: Self = Self(100);

    pub(super) fn whole() -> Self {
        Self::WHOLE
    }

    /// Rounds to the nearest whole number, halves up.
    pub fn of(self, amount: u32) -> u32 {
        let hundredths = u64::from(amount) * u64::from(self.0);
        u32::try_from((hundredths + 50) / 100).unwrap_or(u32::MAX)
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

/// How many times in a hundred.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "u32", into = "u32")]
pub struct Chance(u8);

impl Chance {
    pub const CERTAIN: Self = Self(100);

    pub fn capped(percent: u32) -> Self {
        Self(percent.min(100) as u8)
    }

    pub fn percent(self) -> u32 {
        self.0.into()
    }
}

impl TryFrom<u32> for Chance {
    type Error = String;

    fn try_from(percent: u32) -> Result<Self, String> {
        if percent > 100 {
            return Err(format!("{percent} is too high for a chance; write 0 to 100"));
        }
        Ok(Self::capped(percent))
    }
}

impl From<Chance> for u32 {
    fn from(chance: Chance) -> u32 {
        chance.percent()
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

/// Money.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Runes(pub u32);

impl Runes {
    pub const NONE: Self = Self(0);

    pub fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    pub fn minus(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Runes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} rune{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}

/// A length of game time, in hundredths of a turn.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Ticks(pub u16);

impl Ticks {
    pub const FREE: Self = Self(0);
    /// The least that a step, a blow or a cast can take.
    pub const QUICKEST: Self = Self(10);
    pub const TURN: Self = Self(100);

    pub(super) fn turn() -> Self {
        Self::TURN
    }

    /// The result is never zero, so no action is free.
    pub fn scaled(self, by: Percent) -> Self {
        Self(by.of(self.0.into()).clamp(1, 10_000) as u16)
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    pub fn minus(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// From 1 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Level(u8);

impl Level {
    pub(crate) const FIRST: Self = Self(1);
    pub(crate) const LAST: Self = Self(100);

    pub(crate) fn clamped(level: u32) -> Self {
        Self(level.clamp(1, 100) as u8)
    }

    /// As a plain number.
    pub fn get(self) -> u32 {
        self.0.into()
    }

    pub(crate) fn next(self) -> Self {
        Self::clamped(self.get() + 1)
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::FIRST
    }
}

impl TryFrom<u32> for Level {
    type Error = String;

    fn try_from(level: u32) -> Result<Self, String> {
        let fits = Some(Self::clamped(level)).filter(|clamped| clamped.get() == level);
        fits.ok_or_else(|| format!("{level} is no level; write 1 to 100"))
    }
}

impl From<Level> for u32 {
    fn from(level: Level) -> u32 {
        level.get()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Experience.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Exp(pub u32);

impl fmt::Display for Exp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} EXP", self.0)
    }
}
