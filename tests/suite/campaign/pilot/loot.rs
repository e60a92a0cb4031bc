//! Picking things up.

use designborne::ItemState;

use super::{Memory, Proposals, View, lore, prepare};

/// Collects the spilled wallet, once the road leads past it.
pub fn recover_runes(view: &View, memory: &mut Memory) -> Proposals {
    let Some((_, tile)) = memory.grave.filter(|&(map, _)| map == view.map) else {
        return Vec::new();
    };
    let is_there = view.items.iter().any(|it| it.item == lore::RUNES && (it.x, it.y) == tile);
    memory.grave.take_if(|_| !is_there);
    Vec::from_iter(is_there.then(|| view.fetch(tile)))
}

/// Fetches the nearest thing that it wants.
pub fn gather(view: &View, memory: &mut Memory) -> Proposals {
    let wanted = view.items.iter().filter(|lying| is_wanted(view, lying));
    let tiles = wanted.map(|lying| (lying.x, lying.y));
    memory.errand = tiles.min_by_key(|&tile| (Some(tile) != memory.errand, view.distance(tile)));
    Vec::from_iter(memory.errand.map(|tile| view.fetch(tile)))
}

fn is_wanted(view: &View, lying: &ItemState) -> bool {
    match lying.item {
        lore::KEY => view.carried(lore::KEY) == 0,
        lore::BERRY => view.boss_lives(),
        lore::RUNES | lore::VIAL => prepare::is_stocking_up(view) && !prepare::can_upgrade(view),
        item => view.is_better_weapon(item),
    }
}
