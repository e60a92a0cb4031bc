//! The stats and skills that a character has, and the places where gear is worn.

use serde::{Deserialize, Serialize};

/// One of the five stats or the four skills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Talent {
    Strength,
    Dexterity,
    Speed,
    Constitution,
    Charisma,
    Melee,
    Ranged,
    Parry,
    Shield,
}

impl Talent {
    pub(crate) const MOST: u32 = 100;
    /// The starting value of a stat, at which it gives no bonus or penalty.
    pub(crate) const PLAIN: u32 = 20;
    pub(crate) const ALL: [(&str, Self); 9] = [
        ("strength", Self::Strength),
        ("dexterity", Self::Dexterity),
        ("speed", Self::Speed),
        ("constitution", Self::Constitution),
        ("charisma", Self::Charisma),
        ("melee", Self::Melee),
        ("ranged", Self::Ranged),
        ("parry", Self::Parry),
        ("shield", Self::Shield),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    pub(crate) fn is_skill(self) -> bool {
        self >= Self::Melee
    }

    pub(crate) fn at_birth(self) -> u32 {
        if self.is_skill() { 0 } else { Self::PLAIN }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Slot {
    Head,
    Body,
    Arms,
    Hands,
    Waist,
    Legs,
    Feet,
    Weapon,
    /// For a shield or a lantern.
    OffHand,
}

impl Slot {
    pub const ALL: [(&str, Self); 9] = [
        ("head", Self::Head),
        ("body", Self::Body),
        ("arms", Self::Arms),
        ("hands", Self::Hands),
        ("waist", Self::Waist),
        ("legs", Self::Legs),
        ("feet", Self::Feet),
        ("weapon", Self::Weapon),
        ("off_hand", Self::OffHand),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }
}
