//! Shrines, and the waygate that leads to them.

use super::Capability;
use super::gate::trips;
use crate::content::Shrine;
use crate::engine::action::Command;
use crate::engine::rules::View;
use crate::grid::Pos;

impl Capability for Shrine {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<Command> {
        [vec![Command::Rest], trips(at, view)].concat()
    }
}

pub struct Waygate;

impl Capability for Waygate {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<Command> {
        trips(at, view)
    }
}
