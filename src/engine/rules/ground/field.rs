//! Laying fields, and what they do to each other and to the ground.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{terrain, weather};
use crate::content::{
    CapabilitySpec, Definitions, FieldId, GroundId, Met, Occasion, Reaction, Sky, Spread, TileFlags,
};
use crate::engine::rules::ability::effect::{self, Agent};
use crate::engine::rules::ability::trigger::{self, Moment};
use crate::engine::rules::combat::ranks;
use crate::engine::rules::reset::Resettable;
use crate::engine::rules::{Context, View};
use crate::engine::world::{ActorId, EventKind, Field, Map, Source};
use crate::grid::{Direction, Pos};

fn reactions(content: &Definitions, kind: FieldId) -> impl Iterator<Item = &Reaction> {
    content.reactions.iter().map(|it| &**it).filter(move |reaction| reaction.field == kind)
}

/// Whether the ground of a tile may be burnt, broken or trampled. The story needs whatever a map's
/// legend has marked or added to, unless that is only a spawner or a field.
pub fn may_scar(view: View<'_>, pos: Pos) -> bool {
    let map = &view.world.map;
    let Some(terrain) = map.terrain(pos) else { return false };
    let own = view.content.grounds[terrain.ground].capabilities.len();
    let mut added = terrain.capabilities.iter().skip(own);
    added.all(|it| matches!(it, CapabilitySpec::Spawner(_) | CapabilitySpec::Field(_)))
        && map.plan().marks.iter().all(|&(_, marked)| marked != pos)
}

/// Changes the ground until the player's next death.
pub fn scar(context: &mut Context<'_>, pos: Pos, ground: GroundId) {
    if may_scar(context.view(), pos) && context.world.battle.is_none() {
        let before = context.world.map.tile_flags(pos);
        context.world.map.scar(context.content, pos, ground);
        settle(context, pos, before);
    }
}

/// Follows up a change to a tile whose flags were `before`.
fn settle(context: &mut Context<'_>, pos: Pos, before: TileFlags) {
    let now = context.world.map.tile_flags(pos);
    if now.difference(before).intersects(TileFlags::UNSAFE) {
        terrain::clear(context, pos);
    }
    context.world.is_sight_stale |= (now ^ before).intersects(TileFlags::OPAQUE);
}

fn meets(view: View<'_>, reaction: &Reaction, pos: Pos) -> bool {
    let map = &view.world.map;
    match reaction.meets {
        Met::Field(kind) => map.has_field(pos, kind),
        Met::Ground(material) => {
            map.tile_flags(pos).intersects(TileFlags::MATERIAL)
                && view.ground(pos).is_some_and(|ground| ground.material == Some(material))
                && (reaction.ground.is_none() || may_scar(view, pos))
        }
        Met::Rain => false,
    }
}

/// Lays a field on a tile, and lets it meet what is there. In a battle, it lies on the rank of
/// whoever stands on the tile.
pub fn lay(context: &mut Context<'_>, kind: FieldId, pos: Pos) {
    if context.world.battle.is_some() {
        return ranks::lay(context, kind, pos);
    }
    let mut queue = VecDeque::from([pos]);
    let mut reached = FxHashSet::from_iter([pos]);
    while let Some(pos) = queue.pop_front() {
        let content = context.content;
        let met =
            Vec::from_iter(reactions(content, kind).filter(|it| meets(context.view(), it, pos)));
        for reaction in met.iter().filter(|it| it.spreads == Spread::AtOnce) {
            let joined = pos.neighbours().filter(|&next| meets(context.view(), reaction, next));
            queue.extend(joined.filter(|&next| reached.insert(next)));
        }
        react(context, kind, pos, &met);
    }
}

fn react(context: &mut Context<'_>, kind: FieldId, pos: Pos, met: &[&Reaction]) {
    for reaction in met {
        if let Met::Field(other) = reaction.meets {
            remove(context, other, pos);
        }
        if let Some(ground) = reaction.ground {
            scar(context, pos, ground);
        }
    }
    let left = met.iter().rev().find_map(|reaction| reaction.leaves).unwrap_or(kind);
    place(context, Field { kind: left, turns: context.content.fields[left].turns }, pos);
    for reaction in met.iter().filter(|it| !it.effects.is_empty()) {
        let occupant = context.world.map.occupant(pos);
        let agent = Agent::new(occupant.unwrap_or(ActorId::PLAYER), Source::Field(kind));
        effect::nest(context, |context| {
            effect::apply_on_tile(context, &reaction.effects, agent, pos)
        });
    }
}

fn can_lie(view: View<'_>, kind: FieldId, pos: Pos) -> bool {
    let def = &view.content.fields[kind];
    let flags = view.world.map.tile_flags(pos);
    let is_bridge =
        def.bridges.is_some() && def.bridges == view.ground(pos).and_then(|it| it.material);
    let is_wall = flags.intersects(TileFlags::BLOCKING) && flags.intersects(TileFlags::OPAQUE);
    if def.floor { is_bridge || !flags.intersects(TileFlags::UNSAFE) } else { !is_wall }
}

fn place(context: &mut Context<'_>, field: Field, pos: Pos) {
    let content = context.content;
    if !can_lie(context.view(), field.kind, pos) {
        return;
    }
    let before = context.world.map.tile_flags(pos);
    let is_new = context.world.map.put_field(content, pos, field);
    settle(context, pos, before);
    context.world.is_sight_stale |= content.fields[field.kind].light.is_some();
    if is_new && context.world.sees(pos) {
        context.report(EventKind::Field { kind: field.kind, x: pos.x, y: pos.y });
    }
    if is_new && let Some(occupant) = context.world.map.occupant(pos) {
        touch(context, field.kind, occupant);
    }
    if field.turns == Some(0) {
        remove(context, field.kind, pos);
    }
    // Oil that is poured into a fire meets it too.
    let meets_new =
        |it: &Field| reactions(content, it.kind).any(|it| it.meets == Met::Field(field.kind));
    let older = context.world.map.fields_at(pos).iter().copied().find(meets_new);
    if let Some(older) = older.filter(|_| is_new) {
        effect::nest(context, |context| lay(context, older.kind, pos));
    }
}

/// A field comes to a creature, which counts as its arrival in that field.
pub fn touch(context: &mut Context<'_>, kind: FieldId, who: ActorId) {
    trigger::fire_those(context, Moment::new(Occasion::Arrive, who), |trigger, source| {
        trigger.on == Occasion::Arrive && source == Source::Field(kind)
    });
}

/// A bridge stays for as long as the player could not get back without it.
pub fn remove(context: &mut Context<'_>, kind: FieldId, pos: Pos) {
    if context.world.battle.is_some() {
        return ranks::clear(context, kind, pos);
    }
    let content = context.content;
    let world = &mut *context.world;
    let Some(&field) = world.map.fields_at(pos).iter().find(|it| it.kind == kind) else { return };
    let before = world.map.tile_flags(pos);
    let here = world.player().pos;
    let was_free = content.fields[kind].bridges.is_some() && has_way_out(&world.map, here);
    world.map.remove_field(content, pos, kind);
    // Whoever loses the ground underfoot is set down on the nearest, which may be an island.
    let landing = world.map.nearest_free(here, TileFlags::UNSAFE).filter(|_| pos == here);
    if was_free && !has_way_out(&world.map, landing.unwrap_or(here)) {
        world.map.put_field(content, pos, field);
    }
    world.is_sight_stale |= content.fields[kind].light.is_some();
    settle(context, pos, before);
}

/// Whether one can walk from a tile to the map's start, a gate or a shrine.
fn has_way_out(map: &Map, from: Pos) -> bool {
    let steps = |pos: &Pos| Vec::from_iter(pos.neighbours().filter(|&it| map.is_safe(it)));
    pathfinding::directed::bfs::bfs_reach(from, steps).any(|pos| {
        pos == map.plan().start || map.has_in_reach(pos, TileFlags::GATE | TileFlags::SHRINE)
    })
}

/// Blows the fields in the air over a tile so many tiles away from `from`.
pub fn gust(context: &mut Context<'_>, from: Pos, pos: Pos, tiles: u8) {
    let Some(way) = from.direction_to(pos).filter(|_| context.world.battle.is_none()) else {
        return;
    };
    let content = context.content;
    let mut fields = context.world.map.fields_at(pos).to_vec();
    fields.retain(|field| !content.fields[field.kind].floor);
    for field in fields {
        let to = downwind(context.view(), field.kind, pos, way, tiles);
        remove(context, field.kind, pos);
        lay(context, field.kind, to);
    }
}

fn downwind(view: View<'_>, kind: FieldId, from: Pos, way: Direction, tiles: u8) -> Pos {
    let path = std::iter::successors(Some(from.step(way)), |pos| Some(pos.step(way)));
    path.take(tiles.into()).take_while(|&pos| can_lie(view, kind, pos)).last().unwrap_or(from)
}

/// Ages and spreads each field. All go by how things stood before any of them did, so that fire
/// moves one tile a turn in every direction alike.
pub fn tick(context: &mut Context<'_>) {
    if context.world.battle.is_some() {
        return ranks::age_fields(context.world);
    }
    let content = context.content;
    let before: Vec<(Pos, Field)> = context.world.map.fields().collect();
    if before.is_empty() {
        return;
    }
    let is_raining = weather::phase(context.view()).is_some_and(|it| it.sky == Some(Sky::Rain));
    // A field is tried on each tile once, and not where it lies already.
    let mut tried = FxHashSet::default();
    // Weather lays hundreds of one kind, so each kind's reactions are looked up only once.
    let mut spreading = FxHashMap::default();
    let mut caught = Vec::new();
    let mut drifted = Vec::new();
    for &(pos, field) in &before {
        let view = context.view();
        let (is_damp, reaching) = spreading.entry(field.kind).or_insert_with(|| {
            let is_damp =
                is_raining && reactions(content, field.kind).any(|it| it.meets == Met::Rain);
            let reaches = |it: &&Reaction| {
                it.spreads == Spread::AtOnce || it.spreads == Spread::Creeps && !is_damp
            };
            let reaching = Vec::from_iter(reactions(content, field.kind).filter(reaches));
            let alike =
                before.iter().filter(|(_, it)| it.kind == field.kind && !reaching.is_empty());
            tried.extend(alike.map(|&(pos, it)| (pos, it.kind)));
            (is_damp, reaching)
        });
        let is_damp = *is_damp;
        let near = pos.neighbours().take_while(|_| !reaching.is_empty());
        for next in near.filter(|&next| tried.insert((next, field.kind))) {
            let may_react =
                view.world.map.tile_flags(next).intersects(TileFlags::MATERIAL | TileFlags::FIELD);
            if may_react && reaching.iter().any(|it| meets(view, it, next)) {
                caught.push((next, field.kind));
            }
        }
        let Some(turns) = field.turns else { continue };
        if let Some(thins) = content.fields[field.kind].thins.filter(|&thins| turns > thins.max(1))
        {
            let thinner = Field { turns: Some(turns - thins.max(1)), ..field };
            drifted.extend(pos.neighbours().map(|next| (next, thinner)));
        }
        match turns.saturating_sub(1 + u16::from(is_damp)) {
            0 => remove(context, field.kind, pos),
            left => {
                _ = context.world.map.put_field(content, pos, Field { turns: Some(left), ..field })
            }
        }
    }
    for (pos, field) in drifted {
        if !context.world.map.has_field(pos, field.kind) {
            place(context, field, pos);
        }
    }
    for (pos, kind) in caught {
        // Another flame may have taken it already.
        if reactions(content, kind)
            .any(|it| it.spreads != Spread::No && meets(context.view(), it, pos))
        {
            lay(context, kind, pos);
        }
    }
}

/// Lays the fields that a map is drawn with.
pub fn lay_drawn(content: &Definitions, map: &mut Map) {
    for pos in Vec::from_iter(map.notable(TileFlags::DRAWN_FIELD)) {
        for capability in map.capabilities(pos).to_vec() {
            if let CapabilitySpec::Field(kind) = capability {
                map.put_field(content, pos, Field { kind, turns: None });
            }
        }
    }
}

/// At a death, what was burnt or trampled grows back, and the fields are as they were drawn.
/// Bridges stay, since the player's runes may lie beyond them.
pub struct Fields;

impl Resettable for Fields {
    fn reset(&self, context: &mut Context<'_>) {
        let content = context.content;
        for map in context.world.maps_mut() {
            for (pos, field) in Vec::from_iter(map.fields()) {
                if content.fields[field.kind].bridges.is_none() {
                    map.remove_field(content, pos, field.kind);
                }
            }
            map.heal_scars(content);
            lay_drawn(content, map);
        }
    }
}
