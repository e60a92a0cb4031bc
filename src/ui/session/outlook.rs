//! The danger that the screen shows, worked out once after each command.

use std::collections::BTreeSet;

use crate::engine::game::{Forecast, deadly_tiles};
use crate::engine::rules::View;
use crate::grid::Pos;

pub struct DangerOutlook {
    /// What could happen if the player waited a turn.
    pub waiting: Forecast,
    /// With the player's own tile, if waiting on it could kill.
    pub deadly_tiles: BTreeSet<Pos>,
}

impl DangerOutlook {
    pub fn of(view: View<'_>) -> Self {
        let waiting = Forecast::of_waiting(view);
        let mut deadly_tiles = deadly_tiles(view);
        if waiting.is_deadly() {
            deadly_tiles.insert(view.world.player().pos);
        }
        Self { waiting, deadly_tiles }
    }
}
