//! Naming, receiving and letting go of items.

use super::{Refusal, Stage};
use crate::content::{Library, Runes, Traits};
use crate::grid::Pos;
use crate::world::{ActorId, Happening, Pack, Slot, Stack, Tone, World};

fn with_upgrades(name: String, stack: &Stack) -> String {
    if stack.upgrades == 0 { name } else { format!("{name} +{}", stack.upgrades) }
}

/// One of them: "broadsword +2".
pub fn name(content: &Library, stack: &Stack) -> String {
    with_upgrades(content.items[stack.item].name.to_string(), stack)
}

/// "a broadsword +2", "3 healing vials", "50 runes".
pub fn some(content: &Library, stack: &Stack) -> String {
    let def = &content.items[stack.item];
    match stack.count {
        count if stack.item == content.rules.currency => Runes(count).to_string(),
        1 => with_upgrades(def.name.with_article(), stack),
        count => with_upgrades(format!("{count} {}", def.plural()), stack),
    }
}

/// How many of a stack go at a time: money all together, anything else one by one.
pub fn handful(content: &Library, stack: &Stack) -> u32 {
    if stack.item == content.rules.currency { stack.count } else { 1 }
}

/// Adds to someone's pack. A weapon that comes into empty hands is wielded.
pub fn receive(stage: &mut Stage<'_>, who: ActorId, stack: Stack) {
    let is_weapon = stage.content.items[stack.item].weapon.is_some();
    let pack = &mut stage.actor(who).pack;
    pack.add(stack);
    if is_weapon && pack.wielded().is_none() {
        let alike = |held: &Stack| (held.item, held.upgrades) == (stack.item, stack.upgrades);
        let index = pack.stacks().iter().position(alike);
        wield(stage, who, index);
    }
}

/// Takes in hand the stack at `index`, or nothing.
pub fn wield(stage: &mut Stage<'_>, who: ActorId, index: Option<usize>) {
    let pack = &mut stage.actor(who).pack;
    pack.equip(Slot::Weapon, index);
    let wielded = pack.wielded().copied();
    let text = match &wielded {
        Some(stack) => format!("You wield the {}.", name(stage.content, stack)),
        None => "Your hands are empty.".to_owned(),
    };
    stage.report(Happening::Wield { item: wielded.map(|stack| stack.item) }, Tone::Plain, text);
}

pub fn may_put_down(content: &Library, pack: &Pack, stack: &Stack) -> Result<(), Refusal> {
    let def = &content.items[stack.item];
    if def.essential && pack.count(stack.item) <= handful(content, stack) {
        return Err(Refusal::new(format!("Your hand will not let go of the last {}.", def.name)));
    }
    Ok(())
}

/// Where something that falls at `pos` comes to lie: there, or on the nearest safe tile, on the
/// player's side if there is a choice.
pub fn resting_place(world: &World, pos: Pos) -> Pos {
    let (map, player) = (&world.map, world.last_safe);
    let is_safe = |tile| !map.traits(tile).any(Traits::UNSAFE);
    let rank = |tile: Pos| (tile == player, tile.distance(player), tile.crow_distance(pos));
    let nearest = map.size().nearest(pos, is_safe, rank);
    match nearest {
        // From beside the player, anything farther off might lie across a wall or a chasm.
        Some(tile) if tile != pos && pos.is_beside(player) && !tile.is_beside(player) => player,
        nearest => nearest.unwrap_or(pos),
    }
}
