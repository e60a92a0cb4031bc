//! Spells, and the ailments and enchantments that last a while.

use serde::{Deserialize, Serialize};

use super::{Effect, Look};
use crate::content::{Chance, ColourId, Percent, StatusId, Text};

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpellDef {
    pub name: Text,
    #[serde(default)]
    pub mp: u32,
    /// How far it flies at a foe. Without a range, it is for the caster or a friend.
    pub range: Option<u8>,
    /// Whether it also takes in the foes beside its target, or the whole party.
    #[serde(default)]
    pub spreads: bool,
    /// What is seen to fly and to burst.
    pub look: Option<Look>,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatusDef {
    /// As in "you are poisoned".
    pub name: Text,
    pub colour: Option<ColourId>,
    /// Constitution resists it, and a cure-all ends it.
    #[serde(default)]
    pub ailment: bool,
    /// Without this, it lasts until a cure, a rest or a death.
    pub turns: Option<u16>,
    /// HP a turn. It never takes the last.
    #[serde(default)]
    pub harm: u32,
    /// HP a step.
    #[serde(default)]
    pub harm_moving: u32,
    /// HP regained a turn.
    #[serde(default)]
    pub mends: u32,
    /// Energy a step.
    #[serde(default)]
    pub tires: u32,
    #[serde(default = "Percent::whole")]
    pub dealt: Percent,
    #[serde(default = "Percent::whole")]
    pub taken: Percent,
    #[serde(default = "Percent::whole")]
    pub time: Percent,
    #[serde(default = "Percent::whole")]
    pub healing: Percent,
    #[serde(default = "Percent::whole")]
    pub aim: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Affliction {
    pub status: StatusId,
    pub chance: Chance,
}
