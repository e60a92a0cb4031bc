//! Getting strong enough for the road.

use super::{Memory, Proposals, View, lore};

const VIALS_FOR_THE_BOSS: u32 = 8;

/// Eats what is good for it, and wields the best that it has.
pub fn make_use_of_pack(view: &View, _: &mut Memory) -> Proposals {
    let uses = view.pack.iter().filter_map(|stack| match stack.item {
        lore::BERRY => Some(format!("use {}", stack.item)),
        item => view.is_better_weapon(item).then(|| format!("wield {item}")),
    });
    uses.collect()
}

/// Hunts near home for a key, vials and the runes to upgrade them.
pub fn stock_up(view: &View, _: &mut Memory) -> Proposals {
    if !is_stocking_up(view) {
        return Vec::new();
    }
    if can_upgrade(view) {
        let (smith, runes) = (lore::SMITH, lore::RUNES);
        // Carried runes survive a death, so they go into the wallet only at the anvil.
        let upgrade = format!("upgrade {}+0", lore::VIAL);
        return vec![upgrade, format!("step {smith}"), format!("use {runes}")];
    }
    let prey = view.actors.iter().filter(|actor| actor.hostile);
    let nearest = prey.min_by_key(|actor| view.distance((actor.x, actor.y)));
    let hunt = nearest.map(|actor| format!("step {}", actor.kind));
    hunt.into_iter().chain(["wait".to_owned()]).collect()
}

pub fn is_stocking_up(view: &View) -> bool {
    let lacks_vials = view.boss_lives() && view.upgraded(lore::VIAL) < VIALS_FOR_THE_BOSS;
    view.map == lore::HOME && (lacks_vials || view.carried(lore::KEY) == 0)
}

/// Whether it has the vials that it lacks, and the runes for them all: one trip will do.
pub fn can_upgrade(view: &View) -> bool {
    let lacking = VIALS_FOR_THE_BOSS.saturating_sub(view.upgraded(lore::VIAL));
    let wealth = view.player.runes + view.carried(lore::RUNES);
    lacking > 0
        && view.carried(lore::VIAL) >= VIALS_FOR_THE_BOSS
        && wealth >= lacking * lore::VIAL_UPGRADE_PRICE
}
