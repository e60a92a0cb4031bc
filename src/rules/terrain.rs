//! Changing the ground under a game in play.

use super::{Stage, items};
use crate::content::{Chest, TerrainSpec, Traits};
use crate::grid::{Pos, cheapest_path};
use crate::world::{Happening, Provenance, Stack, Tone};

/// Opens a chest, and lays what it held where it stood, or beside.
pub fn spill(stage: &mut Stage<'_>, at: Pos, chest: &Chest) {
    let gifts = chest.holds.gifts().iter().filter(|gift| gift.amount > 0);
    let stacks: Vec<Stack> = gifts.map(|gift| Stack::new(gift.item, gift.amount)).collect();
    let names =
        crate::content::join_words(stacks.iter().map(|it| items::some(stage.content, it)), "and");
    let (verb, name) = (chest.verb.as_deref().unwrap_or("open"), stage.scene().ground_name(at));
    let text = format!(
        "You {verb} the {name}, and find {}.",
        if names.is_empty() { "nothing" } else { &names }
    );
    stage.report(Happening::Open { x: at.x, y: at.y }, Tone::Good, text);
    change(stage, at, &TerrainSpec { ground: chest.leaves, capabilities: Vec::new() });
    let pos = items::resting_place(stage.world, at);
    stacks.into_iter().for_each(|stack| stage.world.map.put(pos, stack, Provenance::Found));
}

/// Only plain ground withers: nothing that a legend has given a part to play.
pub fn wither(stage: &mut Stage<'_>, centre: Pos, radius: u8) {
    let content = stage.content;
    for pos in (0..=radius.min(12).into()).flat_map(|radius| centre.ring(radius)) {
        let Some(terrain) = stage.world.map.terrain(pos) else { continue };
        let def = &content.grounds[terrain.ground];
        if let Some(ground) = def.withers_to.filter(|_| terrain.capabilities == def.capabilities) {
            change(stage, pos, &TerrainSpec { ground, capabilities: Vec::new() });
        }
    }
}

/// Changes a tile that may be a gate, which is then sure to be within reach.
pub fn become_reachable(stage: &mut Stage<'_>, at: Pos, spec: &TerrainSpec) {
    let content = stage.content;
    stage.world.map.alter(at, spec.clone(), &content.grounds[spec.ground]);
    if stage.world.map.traits(at).any(Traits::GATE) {
        open_a_way(stage, at);
    }
    clear(stage, at);
}

pub fn change(stage: &mut Stage<'_>, at: Pos, spec: &TerrainSpec) {
    stage.world.map.alter(at, spec.clone(), &stage.content.grounds[spec.ground]);
    clear(stage, at);
}

/// Moves off a tile whoever and whatever can no longer be on it.
fn clear(stage: &mut Stage<'_>, at: Pos) {
    let content = stage.content;
    let world = &mut *stage.world;
    if let Some(actor) = world.map.actor_at(at) {
        let (id, shunned) = (actor.id, Traits::shunned_by(&content.creatures[actor.kind]));
        if let Some(tile) =
            world.map.nearest_free(at, shunned).filter(|_| world.map.traits(at).any(shunned))
        {
            world.map.move_actor(id, tile);
        }
    }
    stage.look_around();
    let beside = items::nearest_safe_tile(stage.world, at);
    for lying in stage.world.map.take(at, |_| true) {
        stage.world.map.put(beside, lying.stack, lying.from);
    }
}

/// Fills in as little deadly ground as will join `gate` to where the player stands.
fn open_a_way(stage: &mut Stage<'_>, gate: Pos) {
    const FILLING: u32 = 1000;
    let (map, player) = (&stage.world.map, stage.world.last_safe);
    let cost = |pos| match map.traits(pos) {
        traits if traits.any(Traits::SOLID) => None,
        traits if traits.any(Traits::DEADLY) => Some(FILLING),
        _ => Some(1),
    };
    let way =
        cheapest_path(map.size(), gate, cost, |pos| pos.distance(player), |pos| pos == player);
    let ground = stage.content.rules.open_ground;
    for pos in way.unwrap_or_default() {
        if stage.world.map.traits(pos).any(Traits::DEADLY) {
            let spec = TerrainSpec { ground, capabilities: Vec::new() };
            stage.world.map.alter(pos, spec, &stage.content.grounds[ground]);
        }
    }
}
