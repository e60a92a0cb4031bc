//! What one of the party has earned, and what of it waits for a rest.

use serde::{Deserialize, Serialize};

use crate::content::{ArtId, Exp, Level, Runes, Talent};

#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Growth {
    /// Toward the next level.
    pub exp: Exp,
    /// The last level whose gains have arrived.
    pub rested_level: Level,
    pub training: u32,
    /// Levels whose choice is still to be made.
    pub choices: u32,
    pub atk: u32,
    pub def: u32,
    /// Without gear, in the order of `Talent::ALL`.
    talents: [u8; 9],
    /// Uses of each skill since it last rose.
    practice: [u32; 4],
    pub melee: Mastery,
    pub bow: Mastery,
    /// The part of maximum HP that comes from gear.
    pub gear_hp: u32,
    pub stance: Stance,
    /// A henchman's share of the runes found.
    pub purse: Runes,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arts: Vec<ArtId>,
    /// Lessons taken in HP.
    #[serde(default)]
    pub hp_lessons: u32,
}

impl Growth {
    pub fn talent(&self, talent: Talent) -> u32 {
        u32::from(self.talents[talent as usize]).min(Talent::MOST)
    }

    pub fn set_talent(&mut self, talent: Talent, points: u32) {
        self.talents[talent as usize] = points.min(Talent::MOST) as u8;
    }

    /// Uses of a skill since it last rose. It is 0 for a stat.
    pub fn practice(&self, skill: Talent) -> u32 {
        Self::practice_index(skill).map_or(0, |index| self.practice[index])
    }

    pub fn set_practice(&mut self, skill: Talent, uses: u32) {
        if let Some(index) = Self::practice_index(skill) {
            self.practice[index] = uses;
        }
    }

    fn practice_index(skill: Talent) -> Option<usize> {
        (skill as usize).checked_sub(Talent::Melee as usize)
    }
}

/// Skill with one kind of weapon, earned by kills.
#[derive(Clone, Copy, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Mastery {
    pub level: u32,
    /// Since the level last rose.
    pub kills: u32,
}

/// A henchman's standing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Stance {
    /// Keeps close, and fights what comes near the player.
    #[default]
    Follow,
    /// Goes for anything in sight.
    Charge,
    /// Stays on the tile, and fights what comes in reach.
    Hold,
    /// Keeps close, and starts no fight.
    Passive,
}

impl Stance {
    pub(crate) const ALL: [(&str, Self); 4] = [
        ("follow", Self::Follow),
        ("charge", Self::Charge),
        ("hold", Self::Hold),
        ("passive", Self::Passive),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }
}

/// The choice that each level brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum LevelReward {
    Hp,
    Atk,
    Def,
    En,
}

impl LevelReward {
    pub(crate) const ALL: [(&str, Self); 4] =
        [("hp", Self::Hp), ("atk", Self::Atk), ("def", Self::Def), ("en", Self::En)];

    pub(crate) fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }
}

/// What training points can buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Lesson {
    Talent(Talent),
    Hp,
}

impl Lesson {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Talent::ALL.into_iter().map(|(_, talent)| Self::Talent(talent)).chain([Self::Hp])
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Talent(talent) => talent.name(),
            Self::Hp => "hp",
        }
    }
}

/// What spending a level's choice, or training points, has brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Training {
    Reward(LevelReward),
    /// With the figure's new value.
    Lesson(Lesson, u32),
}
