//! What grounds do. A capability is stateless; what it remembers is on the map.

mod furniture;
mod gate;
mod hazard;
mod shrine;
mod spawner;
mod surface;
mod void;

use std::sync::Arc;

use super::action;
use super::action::Command;
use super::rules::ability::trigger::{self, Moment};
use super::rules::reset::ResetManager;
use super::rules::{Context, View};
use super::world::{ActorId, Site};
use crate::content::{CapabilitySpec, Occasion, TileFlags};
use crate::grid::Pos;

pub trait Capability {
    /// Runs once a turn, on tiles with `TileFlags::TICKS`.
    fn tick(&self, _site: Site, _context: &mut Context<'_>) {}

    /// Runs when an actor ends a move on a tile with any of `TileFlags::RESPONSIVE`.
    fn entered(&self, _who: ActorId, _at: Pos, _context: &mut Context<'_>) {}

    /// What it invites a player to do who stands on or beside the tile.
    fn offers(&self, _at: Pos, _view: View<'_>) -> Vec<Command> {
        Vec::new()
    }
}

/// A capability that does nothing by itself. The rules read it from the tile's flags.
struct Passive;

impl Capability for Passive {}

#[inline]
fn capability(spec: &CapabilitySpec) -> &dyn Capability {
    match spec {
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

        CapabilitySpec::Bed => &furniture::Bed,
        CapabilitySpec::Solid
        | CapabilitySpec::Opaque
        | CapabilitySpec::Ward
        | CapabilitySpec::Turns(_)
        | CapabilitySpec::Stash
        | CapabilitySpec::Field(_)
        | CapabilitySpec::Asleep
        | CapabilitySpec::Sign(_)
        | CapabilitySpec::Post => &Passive,
    }
}

/// Signs up whatever capabilities must undo at a death.
pub fn register(resets: &mut ResetManager) {
    resets.register(&spawner::Spawns);
    resets.register(&gate::Locks);
}

/// Gives each ticking tile its turn, in reading order.
pub fn tick_all(context: &mut Context<'_>) {
    let mut index = 0;
    while let Some(&pos) = context.world.map.ticking().get(index) {
        index += 1;
        let Some(terrain) = context.world.map.terrain(pos).map(Arc::clone) else { continue };
        for (nth, spec) in (0..=u16::MAX).zip(&terrain.capabilities) {
            capability(spec).tick(Site { pos, nth }, context);
        }
    }
}

/// Lets the ground answer everyone who has been moved, however they came. An answer may move them
/// again, so springs that face each other are followed only so far.
pub fn answer_arrivals(context: &mut Context<'_>) {
    const MOST_ARRIVALS: usize = 200;
    for _ in 0..MOST_ARRIVALS {
        let Some(who) = context.world.map.arrivals.pop_front() else { return };
        if let Some(at) = context.world.map.actors.get(who).map(|it| it.pos) {
            enter(context, who, at);
            trigger::fire(context, Moment::new(Occasion::Arrive, who));
        }
    }
    context.world.map.arrivals.clear();
}

fn enter(context: &mut Context<'_>, who: ActorId, at: Pos) {
    let Some(terrain) = context.world.map.terrain(at).map(Arc::clone) else { return };
    // A tile gives one answer however many `Touch`es it has, so they are not asked one by one.
    if who.is_player() && terrain.tile_flags.intersects(TileFlags::TOUCHABLE) {
        action::touch(context, who, at);
    }
    for spec in &terrain.capabilities {
        capability(spec).entered(who, at, context);
    }
}

/// What the tiles in the player's reach invite them to do.
pub fn offers(view: View<'_>) -> Vec<Command> {
    let mut commands = Vec::new();
    for at in view.world.player().pos.within_reach() {
        for command in view
            .world
            .map
            .capabilities(at)
            .iter()
            .flat_map(|spec| capability(spec).offers(at, view))
        {
            if !commands.contains(&command) {
                commands.push(command);
            }
        }
    }
    commands
}
