//! Things in the Realm that wait to be opened, searched or leaned on.

use super::Capability;
use crate::content::{Chest, Search};
use crate::engine::action::CommandKind;
use crate::engine::rules::View;
use crate::engine::rules::ground::landmark;
use crate::grid::Pos;

impl Capability for Chest {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<CommandKind> {
        Vec::from_iter(view.world.player().pos.direction_to(at).map(CommandKind::Move))
    }
}

impl Capability for Search {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<CommandKind> {
        Vec::from_iter(landmark::secret(view, at).map(|_| CommandKind::Search))
    }
}

pub struct Bed;

impl Capability for Bed {
    fn offers(&self, _: Pos, _: View<'_>) -> Vec<CommandKind> {
        vec![CommandKind::Rest]
    }
}
