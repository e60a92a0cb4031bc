//! Ground that can be drunk from or touched.

use super::Capability;
use crate::content::{Drinkable, TileFlags, Touch};
use crate::engine::action::Command;
use crate::engine::rules::View;
use crate::grid::Pos;

impl Capability for Drinkable {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<Command> {
        Vec::from_iter((view.world.player().pos == at).then_some(Command::Drink))
    }
}

impl Capability for Touch {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<Command> {
        let is_by_hand =
            view.world.map.tile_flags(at).intersects(TileFlags::SOLID) && view.holds(&self.when);
        Vec::from_iter(
            view.world.player().pos.direction_to(at).filter(|_| is_by_hand).map(Command::Move),
        )
    }
}
