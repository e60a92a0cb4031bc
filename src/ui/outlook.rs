//! The danger that the screen shows, worked out once after each order.

use std::collections::BTreeSet;

use crate::game::{Forecast, deadly_tiles};
use crate::grid::Pos;
use crate::rules::Scene;

pub struct Outlook {
    pub waiting: Forecast,
    /// With the player's own tile, if waiting on it could kill.
    pub deadly_tiles: BTreeSet<Pos>,
}

impl Outlook {
    pub fn of(scene: Scene<'_>) -> Self {
        let waiting = Forecast::of_waiting(scene);
        let mut deadly_tiles = deadly_tiles(scene);
        if waiting.is_deadly() {
            deadly_tiles.insert(scene.world.player().pos);
        }
        Self { waiting, deadly_tiles }
    }
}
