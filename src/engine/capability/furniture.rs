//! Things in the Realm that wait to be opened, searched or leaned on.

use super::Capability;
use crate::content::{Chest, Search};
use crate::engine::action::Command;
use crate::engine::rules::View;
use crate::engine::rules::ground::landmark;
use crate::grid::Pos;

impl Capability for Chest {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<Command> {
        Vec::from_iter(view.world.player().pos.direction_to(at).map(Command::Move))
    }
}

impl Capability for Search {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<Command> {
        Vec::from_iter(landmark::secret(view, at).map(|_| Command::Search))
    }
}

pub struct Bed;

impl Capability for Bed {
    fn offers(&self, _: Pos, _: View<'_>) -> Vec<Command> {
        vec![Command::Rest]
    }
}
