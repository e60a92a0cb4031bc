//! Gates, and the locks that they and any other ground may have.

use super::Capability;
use crate::action::Order;
use crate::content::{Gate, Lock, Traits, join_words};
use crate::grid::Pos;
use crate::rules::reset::Resettable;
use crate::rules::{Scene, Stage, travel};
use crate::world::Map;

fn is_locked(at: Pos, scene: Scene<'_>) -> bool {
    scene.world.map.traits(at).any(Traits::LOCKED)
}

/// A trip for each of a tile's ways, unless it is locked.
pub fn trips(at: Pos, scene: Scene<'_>) -> Vec<Order> {
    let mut ways = travel::ways(scene, &scene.world.map, at);
    ways.sort_by_key(|way| scene.world.map_by_id(way.map()).is_some());
    let is_ambiguous = |map| ways.iter().filter(|way| way.map() == map).count() > 1;
    let open = ways.iter().filter(|_| !is_locked(at, scene));
    open.map(|way| Order::Travel(Some(way.map()), way.mark().filter(|_| is_ambiguous(way.map()))))
        .collect()
}

impl Capability for Gate {
    fn offers(&self, at: Pos, scene: Scene<'_>) -> Vec<Order> {
        trips(at, scene)
    }

    fn describe(&self, _: Pos, scene: Scene<'_>) -> Option<String> {
        let names = join_words(self.to.iter().map(|way| scene.content.map_name(way.map)), "or");
        Some(if self.to.is_empty() {
            "It leads nowhere.".into()
        } else {
            let is_barred = !scene.holds(&self.when);
            format!("It leads to {names}{}.", if is_barred { ", but not yet for you" } else { "" })
        })
    }
}

impl Capability for Lock {
    fn offers(&self, at: Pos, scene: Scene<'_>) -> Vec<Order> {
        let way = scene.world.player().pos.direction_to(at);
        Vec::from_iter(is_locked(at, scene).then_some(Order::Unlock(way)))
    }

    fn describe(&self, at: Pos, scene: Scene<'_>) -> Option<String> {
        let key = scene.content.items[self.key].name.with_article();
        Some(if is_locked(at, scene) {
            format!("It is locked; {key} opens it.")
        } else {
            "It is unlocked.".into()
        })
    }
}

/// At a death, everything that was unlocked locks again.
pub struct Locks;

impl Resettable for Locks {
    fn reset(&self, stage: &mut Stage<'_>) {
        stage.world.maps_mut().for_each(Map::lock_all);
    }
}
