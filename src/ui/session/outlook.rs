//! The danger that the screen shows, worked out once after each order.

use std::collections::BTreeSet;

use crate::engine::game::{Forecast, deadly_tiles};
use crate::engine::rules::View;
use crate::grid::Pos;

pub struct Outlook {
    pub waiting: Forecast,
    /// With the player's own tile, if waiting on it could kill.
    pub deadly_tiles: BTreeSet<Pos>,
}

impl Outlook {
    pub fn of(view: View<'_>) -> Self {
        let waiting = Forecast::of_waiting(view);
        let mut deadly_tiles = deadly_tiles(view);
        if waiting.is_deadly() {
            deadly_tiles.insert(view.world.player().pos);
        }
        Self { waiting, deadly_tiles }
    }
}
