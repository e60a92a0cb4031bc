//! The state of a run: one game of a mode.

use serde::{Deserialize, Serialize};

use super::Turn;
use crate::content::{ArtId, CallingId, ItemId, ModeId};
use crate::mapgen::run::{Depth, Sign};

/// What is chosen before a run begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunSetup {
    pub mode: ModeId,
    pub calling: CallingId,
    pub depth: Depth,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub setup: RunSetup,
    /// The sign of each stair that has been taken.
    pub route: Vec<Sign>,
    /// When dawn comes on this level.
    pub dawn: Turn,
    /// The turns that were left before dawn, summed over the levels above.
    pub spare_turns: u32,
    /// Whether this level's shrine has healed the party.
    pub has_rested: bool,
    pub offer: OfferState,
    /// What has been bought on this level.
    pub sold: Vec<ItemId>,
}

/// How far the player has come with the offer of this level's shrine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OfferState {
    Open,
    /// This art was chosen, and another must make room for it.
    Replacing(ArtId),
    Taken,
}

/// One of a shrine's answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offering {
    Learn(ArtId),
    /// The mode's `spare_offer`.
    Spare,
    Replace {
        old: ArtId,
        new: ArtId,
    },
    /// Back to the three offers.
    Reconsider,
}
