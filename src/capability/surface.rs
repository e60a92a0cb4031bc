//! Capabilities that only say who may be on a tile, or wait to be used.

use super::Capability;
use crate::action::Order;
use crate::content::{Drinkable, Touch, Traits};
use crate::grid::Pos;
use crate::rules::Scene;

pub struct Solid;

impl Capability for Solid {
    fn describe(&self, _: Pos, _: Scene<'_>) -> Option<String> {
        Some("Nobody can enter it.".into())
    }
}

pub struct Opaque;

impl Capability for Opaque {
    fn describe(&self, _: Pos, _: Scene<'_>) -> Option<String> {
        Some("It blocks sight.".into())
    }
}

pub struct Ward;

impl Capability for Ward {
    fn describe(&self, _: Pos, _: Scene<'_>) -> Option<String> {
        Some("Enemies cannot enter it, but can strike into it from a tile away.".into())
    }
}

impl Capability for Drinkable {
    fn offers(&self, at: Pos, scene: Scene<'_>) -> Vec<Order> {
        Vec::from_iter((scene.world.player().pos == at).then_some(Order::Drink))
    }

    fn describe(&self, _: Pos, scene: Scene<'_>) -> Option<String> {
        let stamina = scene.world.player().stamina.share(self.stamina);
        Some(format!("Stand on it to drink: +{} HP and +{stamina} stamina a turn.", self.hp))
    }
}

impl Capability for Touch {
    fn offers(&self, at: Pos, scene: Scene<'_>) -> Vec<Order> {
        let is_by_hand = scene.world.map.traits(at).any(Traits::SOLID) && scene.holds(&self.when);
        Vec::from_iter(
            scene.world.player().pos.direction_to(at).filter(|_| is_by_hand).map(Order::Move),
        )
    }

    fn describe(&self, at: Pos, scene: Scene<'_>) -> Option<String> {
        let is_by_hand = scene.world.map.traits(at).any(Traits::SOLID);
        (is_by_hand && scene.holds(&self.when)).then(|| "Walk into it to touch it.".into())
    }
}
