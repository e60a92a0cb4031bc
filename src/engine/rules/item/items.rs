//! Naming, wielding and letting go of items.

use super::{capacity, gear};
use crate::content::{Definitions, ItemId, Runes, Slot, TileFlags};
use crate::engine::rules::{Context, Refusal};
use crate::engine::world::{ActorId, EventKind, Pack, Stack, Tone, World};
use crate::grid::{BitGrid, Pos, clear_line, flood};

fn with_changes(content: &Definitions, name: String, stack: &Stack) -> String {
    let name = if stack.upgrades == 0 { name } else { format!("{name} +{}", stack.upgrades) };
    match stack.fitting {
        Some(fitting) => format!("{name} ({})", content.items[fitting].name),
        None => name,
    }
}

/// One of them: "broadsword +2".
pub fn name(content: &Definitions, stack: &Stack) -> String {
    with_changes(content, content.items[stack.item].name.to_string(), stack)
}

/// "a broadsword +2", "3 healing vials", "50 runes".
pub fn some(content: &Definitions, stack: &Stack) -> String {
    let def = &content.items[stack.item];
    match stack.count {
        count if stack.item == content.rules.currency => Runes(count).to_string(),
        1 => with_changes(content, def.name.with_article(), stack),
        count => with_changes(content, format!("{count} {}", def.plural()), stack),
    }
}

/// How many of a stack go at a time: money all together, anything else one by one.
pub fn handful(content: &Definitions, stack: &Stack) -> u32 {
    if stack.item == content.rules.currency { stack.count } else { 1 }
}

/// Takes up to `count` out of the player's pack, the least cherished first.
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
pub fn wielding(content: &Definitions, pack: &Pack, index: Option<usize>) -> Result<Pack, Refusal> {
    capacity::attempt(content, pack, |pack| match index {
        Some(index) => gear::put_on(content, pack, index),
        None => pack.equip(&[Slot::Weapon], None),
    })
}

pub fn announce_weapon(context: &mut Context<'_>, who: ActorId) {
    let wielded = context.actor(who).pack.wielded().copied();
    let what = EventKind::Wield { item: wielded.map(|stack| stack.item) };
    match &wielded {
        Some(stack) => context.narrate(
            who,
            what,
            Tone::Plain,
            "wield",
            &format!(" the {}.", name(context.content, stack)),
        ),
        None => context.report(what, Tone::Plain, "Your hands are empty."),
    }
}

pub fn may_put_down(content: &Definitions, pack: &Pack, stack: &Stack) -> Result<(), Refusal> {
    let def = &content.items[stack.item];
    if def.essential && pack.count(stack.item) <= handful(content, stack) {
        return Err(Refusal::new(format!("Your hand will not let go of the last {}.", def.name)));
    }
    let index = pack.stacks().iter().position(|held| held == stack).filter(|_| def.bag.is_some());
    let without =
        index.map(|index| capacity::attempt(content, pack, |pack| _ = pack.remove(index, 1)));
    match without {
        Some(Err(_)) => {
            Err(Refusal::new(format!("There is no room for what the {} holds.", def.name)))
        }
        _ => Ok(()),
    }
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
    let mut reached = BitGrid::new(map.size());
    flood(&mut reached, [player], is_open);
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
