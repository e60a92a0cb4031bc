//! The one vocabulary that talk, items, grounds and defeats share.

use serde::{Deserialize, Serialize};

use super::{CapabilitySpec, one};
use crate::content::{FlagId, GroundId, ItemId, Percent, SceneId, Text};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Condition {
    #[default]
    Always,
    Flag(FlagId),
    Carries(ItemId),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Effect {
    /// Restores a share of maximum HP.
    Heal(Percent),
    /// Restores a share of maximum stamina.
    Refresh(Percent),
    RaiseMaxHp(u32),
    Give(Gift),
    SetFlag(FlagId),
    /// Puts a line in the message log.
    Tell(Text),
    Show(SceneId),
    /// Changes the tile on which the effect happens.
    Become(TerrainSpec),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gift {
    pub item: ItemId,
    #[serde(default = "one")]
    pub amount: u32,
}

/// A ground, and capabilities on top of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainSpec {
    pub ground: GroundId,
    #[serde(default)]
    pub capabilities: Vec<CapabilitySpec>,
}
