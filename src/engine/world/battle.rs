//! The saved state of a battle.

use serde::{Deserialize, Serialize};

use super::{ActorId, Field};

/// A fight that has left the grid. Its fighters stay on their tiles, and nobody else moves.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Battle {
    /// The party, then the enemies. The fallen stay listed.
    pub fighters: Vec<Fighter>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<RankField>,
}

/// Where a fighter stands in a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Rank {
    #[default]
    Front,
    Back,
}

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct RankField {
    pub on_enemies: bool,
    pub rank: Rank,
    pub field: Field,
}

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct Fighter {
    pub id: ActorId,
    /// The HP that it began with, and cannot be healed above.
    pub ceiling: u32,
    #[serde(default)]
    pub rank: Rank,
}

impl Battle {
    pub fn fighter(&self, id: ActorId) -> Option<Fighter> {
        self.fighters.iter().copied().find(|fighter| fighter.id == id)
    }
}
