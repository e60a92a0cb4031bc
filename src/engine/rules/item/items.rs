//! Wielding and letting go of items.

use super::{capacity, gear};
use crate::content::{Definitions, ItemId, Slot, TileFlags};
use crate::engine::rules::{Context, RefusalKind};
use crate::engine::world::{ActorId, EventKind, Pack, Stack, World};
use crate::grid::{DistanceField, Pos, clear_line};

/// How many of a stack go at a time: money all together, anything else one by one.
pub fn handful(content: &Definitions, stack: &Stack) -> u32 {
    if stack.item == content.rules.currency { stack.count } else { 1 }
}

/// Takes up to `count` out of the player's pack. Worn and upgraded ones go last.
pub fn forfeit(context: &mut Context<'_>, item: ItemId, mut count: u32) {
    let pack = &mut context.world.player_mut().pack;
    while count > 0 {
        let stacks = pack.stacks().iter().enumerate().filter(|(_, stack)| stack.item == item);
        let Some((index, _)) = stacks.min_by_key(|(_, it)| (it.slot.is_some(), it.upgrades)) else {
            return;
        };
        count -= pack.remove(index, count).count.max(1);
    }
}

/// The pack with the stack at `index` in hand, or with empty hands.
pub fn wielding(
    content: &Definitions,
    pack: &Pack,
    index: Option<usize>,
) -> Result<Pack, RefusalKind> {
    capacity::attempt(content, pack, |pack| match index {
        Some(index) => gear::put_on(content, pack, index),
        None => pack.equip(&[Slot::Weapon], None),
    })
}

pub fn announce_weapon(context: &mut Context<'_>, who: ActorId) {
    let stack = context.actor(who).pack.wielded().copied();
    context.report_about(who, |by| EventKind::Wield { item: stack.map(|it| it.item), by, stack });
}

pub fn may_put_down(content: &Definitions, pack: &Pack, stack: &Stack) -> Result<(), RefusalKind> {
    let def = &content.items[stack.item];
    if def.essential && pack.count(stack.item) <= handful(content, stack) {
        return Err(RefusalKind::LastEssential(stack.item));
    }
    if def.bag.is_some()
        && let Some(index) = pack.stacks().iter().position(|held| held == stack)
        && capacity::attempt(content, pack, |pack| _ = pack.remove(index, 1)).is_err()
    {
        return Err(RefusalKind::BagNeeded(stack.item));
    }
    Ok(())
}

/// Where something that falls at `pos` comes to lie: on the nearest tile that the player can walk to.
pub fn resting_place(world: &World, pos: Pos) -> Pos {
    let map = &world.map;
    let player = world.last_safe;
    let is_open = |tile| {
        map.is_safe(tile) && map.actor_at(tile).is_none_or(|it| !it.is_fixture || it.is_hostile())
    };
    let nearest = nearest_safe_tile(world, pos);
    // Most things fall in plain view, which spares a search of the map.
    if is_open(nearest) && clear_line(player, nearest, |tile| !is_open(tile)).is_ok() {
        return nearest;
    }
    let mut reached = DistanceField::new(map.size());
    reached.flood([player], is_open);
    let is_reached = |tile| reached.contains(tile) && map.is_safe(tile);
    let rank = |tile: Pos| (tile != nearest, tile == player, tile.crow_distance(pos));
    map.size().nearest(pos, is_reached, rank).unwrap_or(nearest)
}

/// `pos` itself, or else the nearest safe tile, on the player's side if there is a choice.
pub fn nearest_safe_tile(world: &World, pos: Pos) -> Pos {
    let map = &world.map;
    let player = world.last_safe;
    let is_safe = |tile| !map.tile_flags(tile).intersects(TileFlags::UNSAFE);
    let rank = |tile: Pos| (tile == player, tile.distance(player), tile.crow_distance(pos));
    let nearest = map.size().nearest(pos, is_safe, rank);
    match nearest {
        // From beside the player, anything farther off might lie across a wall or a chasm.
        Some(tile) if tile != pos && pos.is_beside(player) && !tile.is_beside(player) => player,
        nearest => nearest.unwrap_or(pos),
    }
}
