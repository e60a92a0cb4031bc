//! Capabilities that only say who may be on a tile, or wait to be used.

use super::Capability;
use crate::content::{Drinkable, TileFlags, Touch};
use crate::engine::action::CommandKind;
use crate::engine::rules::View;
use crate::grid::Pos;

pub struct Solid;

impl Capability for Solid {
    fn describe(&self, _: Pos, _: View<'_>) -> Option<String> {
        Some("Nobody can enter it.".into())
    }
}

pub struct Opaque;

impl Capability for Opaque {
    fn describe(&self, _: Pos, _: View<'_>) -> Option<String> {
        Some("It blocks sight.".into())
    }
}

pub struct Ward;

impl Capability for Ward {
    fn describe(&self, _: Pos, _: View<'_>) -> Option<String> {
        Some("Enemies cannot enter it, but can strike into it from a tile away.".into())
    }
}

impl Capability for Drinkable {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<CommandKind> {
        Vec::from_iter((view.world.player().pos == at).then_some(CommandKind::Drink))
    }

    fn describe(&self, _: Pos, view: View<'_>) -> Option<String> {
        let stamina = view.world.player().stamina.share(self.stamina);
        Some(format!("Stand on it to drink: +{} HP and +{stamina} stamina a turn.", self.hp))
    }
}

impl Capability for Touch {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<CommandKind> {
        let is_by_hand =
            view.world.map.tile_flags(at).intersects(TileFlags::SOLID) && view.holds(&self.when);
        Vec::from_iter(
            view.world.player().pos.direction_to(at).filter(|_| is_by_hand).map(CommandKind::Move),
        )
    }

    fn describe(&self, at: Pos, view: View<'_>) -> Option<String> {
        let is_by_hand = view.world.map.tile_flags(at).intersects(TileFlags::SOLID);
        (is_by_hand && view.holds(&self.when)).then(|| "Walk into it to touch it.".into())
    }
}
