//! Gates, and the locks that they and any other ground may have.

use super::Capability;
use crate::content::{Gate, Lock, TileFlags};
use crate::engine::action::Command;
use crate::engine::rules::ground::travel;
use crate::engine::rules::reset::Resettable;
use crate::engine::rules::{Context, View};

use crate::grid::Pos;

fn is_locked(at: Pos, view: View<'_>) -> bool {
    view.world.map.tile_flags(at).intersects(TileFlags::LOCKED)
}

/// A trip for each of a tile's ways, unless it is locked.
pub fn trips(at: Pos, view: View<'_>) -> Vec<Command> {
    let mut ways = travel::ways(view, &view.world.map, at);
    ways.sort_by_key(|way| view.world.map_by_id(way.map()).is_some());
    let is_ambiguous = |map| ways.iter().filter(|way| way.map() == map).count() > 1;
    let open = ways.iter().filter(|_| !is_locked(at, view));
    open.map(|way| Command::Travel(Some(way.map()), way.mark().filter(|_| is_ambiguous(way.map()))))
        .collect()
}

impl Capability for Gate {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<Command> {
        trips(at, view)
    }
}

impl Capability for Lock {
    fn offers(&self, at: Pos, view: View<'_>) -> Vec<Command> {
        let way = view.world.player().pos.direction_to(at);
        Vec::from_iter(is_locked(at, view).then_some(Command::Unlock(way)))
    }
}

/// At a death, everything that was unlocked locks again.
pub struct Locks;

impl Resettable for Locks {
    fn reset(&self, context: &mut Context<'_>) {
        for map in context.world.maps_mut() {
            map.lock_all();
        }
    }
}
