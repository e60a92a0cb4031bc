//! Changing the ground under a game in play.

use crate::content::{Chest, TerrainSpec, TileFlags};
use crate::engine::rules::Context;
use crate::engine::rules::item::{affix, items};
use crate::engine::world::{EventKind, Provenance, Stack};
use crate::grid::{AStar, Pos};

/// Opens a chest, and lays what it held where it stood, or beside.
pub fn spill(context: &mut Context<'_>, at: Pos, chest: &Chest) {
    let gifts = chest.holds.gifts().iter().filter(|gift| gift.amount > 0);
    let stacks: Vec<Stack> = gifts.map(|&gift| affix::roll(context, gift.into())).collect();
    context.report(EventKind::Open {
        x: at.x,
        y: at.y,
        ground: context.world.map.ground(at),
        verb: chest.verb.clone(),
        held: stacks.clone(),
    });
    change(context, at, &TerrainSpec { ground: chest.leaves, capabilities: Vec::new() });
    let pos = items::resting_place(context.world, at);
    for stack in stacks {
        context.world.map.put(pos, stack, Provenance::Found);
    }
}

/// Withers the ground in a radius. Tiles to which a legend adds capabilities are spared.
pub fn wither(context: &mut Context<'_>, centre: Pos, radius: u8) {
    let content = context.content;
    for pos in (0..=radius.min(12).into()).flat_map(|radius| centre.ring(radius)) {
        let Some(terrain) = context.world.map.terrain(pos) else { continue };
        let def = &content.grounds[terrain.ground];
        if let Some(ground) = def.withers_to.filter(|_| terrain.capabilities == def.capabilities) {
            change(context, pos, &TerrainSpec { ground, capabilities: Vec::new() });
        }
    }
}

/// Changes a tile. If it becomes a gate, deadly ground is filled in so that it can be reached.
pub fn become_reachable(context: &mut Context<'_>, at: Pos, spec: &TerrainSpec) {
    context.world.map.alter(at, spec.clone(), context.content);
    if context.world.map.tile_flags(at).intersects(TileFlags::GATE) {
        open_a_way(context, at);
    }
    clear(context, at);
}

pub fn change(context: &mut Context<'_>, at: Pos, spec: &TerrainSpec) {
    context.world.map.alter(at, spec.clone(), context.content);
    clear(context, at);
}

/// Moves off a tile whoever and whatever can no longer be on it.
pub fn clear(context: &mut Context<'_>, at: Pos) {
    let content = context.content;
    let world = &mut *context.world;
    if let Some(actor) = world.map.actor_at(at) {
        let id = actor.id;
        let shunned = TileFlags::shunned_by(&content.creatures[actor.kind]);
        if let Some(tile) = world
            .map
            .nearest_free(at, shunned)
            .filter(|_| world.map.tile_flags(at).intersects(shunned))
        {
            world.map.move_actor(id, tile);
        }
    }
    context.look_around();
    let beside = items::nearest_safe_tile(context.world, at);
    for item in context.world.map.take(at, |_| true) {
        context.world.map.put(beside, item.stack, item.from);
    }
}

/// Fills in as little deadly ground as will join `gate` to where the player stands.
fn open_a_way(context: &mut Context<'_>, gate: Pos) {
    const FILLING: u32 = 1000;
    let map = &context.world.map;
    let player = context.world.last_safe;
    let cost = |pos| match map.tile_flags(pos) {
        tile_flags if tile_flags.intersects(TileFlags::SOLID) => None,
        tile_flags if tile_flags.intersects(TileFlags::DEADLY) => Some(FILLING),
        _ => Some(1),
    };
    let way =
        AStar::new(map.size(), gate, |pos| pos.distance(player)).find(cost, |pos| pos == player);
    let ground = context.content.rules.open_ground;
    for pos in way.unwrap_or_default() {
        if context.world.map.tile_flags(pos).intersects(TileFlags::DEADLY) {
            let spec = TerrainSpec { ground, capabilities: Vec::new() };
            context.world.map.alter(pos, spec, context.content);
        }
    }
}
