//! What grounds do. A capability is stateless; what it remembers is on the map.

mod furniture;
mod gate;
mod hazard;
mod shrine;
mod spawner;
mod surface;
mod void;

use std::sync::Arc;

use crate::action::{self, Order};
use crate::content::{CapabilitySpec, Traits};
use crate::grid::Pos;
use crate::rules::reset::ResetManager;
use crate::rules::{Scene, Stage};
use crate::world::{ActorId, Site};

pub trait Capability {
    /// Runs once a turn, on tiles with `Traits::TICKS`.
    fn tick(&self, _site: Site, _stage: &mut Stage<'_>) {}

    /// Runs when an actor ends a move on a tile with any of `Traits::RESPONSIVE`.
    fn entered(&self, _who: ActorId, _at: Pos, _stage: &mut Stage<'_>) {}

    /// What it invites a player to do who stands on or beside the tile.
    fn offers(&self, _at: Pos, _scene: Scene<'_>) -> Vec<Order> {
        Vec::new()
    }

    /// Its rule, as a sentence for whoever looks at the tile.
    fn describe(&self, _at: Pos, _scene: Scene<'_>) -> Option<String> {
        None
    }
}

#[inline]
fn capability(spec: &CapabilitySpec) -> &dyn Capability {
    match spec {
        CapabilitySpec::Solid => &surface::Solid,
        CapabilitySpec::Opaque => &surface::Opaque,
        CapabilitySpec::Ward => &surface::Ward,
        CapabilitySpec::Void => &void::Void,
        CapabilitySpec::Drinkable(drinkable) => drinkable,
        CapabilitySpec::Spawner(spawner) => spawner,
        CapabilitySpec::Lock(lock) => lock,
        CapabilitySpec::Gate(gate) => gate,
        CapabilitySpec::Touch(touch) => touch,
        CapabilitySpec::Shrine(shrine) => shrine,
        CapabilitySpec::Waygate => &shrine::Waygate,
        CapabilitySpec::Chest(chest) => chest,
        CapabilitySpec::Hazard(hazard) => hazard,
        CapabilitySpec::Search(search) => search,
        CapabilitySpec::Turns(turns) => turns,
        CapabilitySpec::Bed => &furniture::Bed,
        CapabilitySpec::Stash => &furniture::Stash,
        CapabilitySpec::Post => &furniture::Post,
    }
}

/// Signs up whatever capabilities must undo at a death.
pub fn register(resets: &mut ResetManager) {
    resets.register(&spawner::Spawns);
    resets.register(&gate::Locks);
}

/// Gives each ticking tile its turn, in reading order.
pub fn tick_all(stage: &mut Stage<'_>) {
    let mut index = 0;
    while let Some(&pos) = stage.world.map.ticking().get(index) {
        index += 1;
        let Some(terrain) = stage.world.map.terrain(pos).map(Arc::clone) else { continue };
        for (nth, spec) in (0..=u16::MAX).zip(&terrain.capabilities) {
            capability(spec).tick(Site { pos, nth }, stage);
        }
    }
}

#[inline]
pub fn enter(stage: &mut Stage<'_>, who: ActorId, at: Pos) {
    if !stage.world.map.traits(at).any(Traits::RESPONSIVE) {
        return;
    }
    let Some(terrain) = stage.world.map.terrain(at).map(Arc::clone) else { return };
    // A tile gives one answer however many `Touch`es it has, so they are not asked one by one.
    if who.is_player() && terrain.traits.any(Traits::TOUCHY) {
        action::touch(stage, who, at);
    }
    for spec in &terrain.capabilities {
        capability(spec).entered(who, at, stage);
    }
}

/// What the tiles in the player's reach invite them to do.
pub fn offers(scene: Scene<'_>) -> Vec<Order> {
    let mut orders = Vec::new();
    for at in scene.world.player().pos.within_reach() {
        for order in scene
            .world
            .map
            .capabilities(at)
            .iter()
            .flat_map(|spec| capability(spec).offers(at, scene))
        {
            if !orders.contains(&order) {
                orders.push(order);
            }
        }
    }
    orders
}

/// The rules of one tile, a sentence each.
pub fn describe(scene: Scene<'_>, at: Pos) -> Vec<String> {
    let specs = scene.world.map.capabilities(at).iter();
    let mut sentences: Vec<String> =
        specs.filter_map(|spec| capability(spec).describe(at, scene)).collect();
    sentences.dedup();
    sentences
}
