//! The saved state of a battle.

use serde::{Deserialize, Serialize};

use super::ActorId;

/// A fight that has left the grid. Its fighters stay on their tiles, and nobody else moves.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Battle {
    /// The party, then the enemies. The fallen stay listed.
    pub fighters: Vec<Fighter>,
}

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct Fighter {
    pub id: ActorId,
    /// The HP that it began with, and cannot be healed above.
    pub ceiling: u32,
}

impl Battle {
    pub fn fighter(&self, id: ActorId) -> Option<Fighter> {
        self.fighters.iter().copied().find(|fighter| fighter.id == id)
    }
}
