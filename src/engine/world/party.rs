//! The henchmen.

use serde::{Deserialize, Serialize};

use super::{Actor, ActorId};

/// The player's henchmen. Those who are on their feet are among the actors of the player's map.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Party {
    /// In order of hiring, the fallen too.
    pub members: Vec<ActorId>,
    /// The fallen, the dismissed, and those who wait for room to stand.
    pub offstage: Vec<Actor>,
}

impl Party {
    pub fn recall(&mut self, id: ActorId) -> Option<Actor> {
        let index = self.offstage.iter().position(|actor| actor.id == id)?;
        Some(self.offstage.remove(index))
    }
}
