//! Fits a stored world onto today's maps and content, which may have been edited since. Where
//! nothing was edited, it changes nothing.

mod figures;
mod missing;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

pub use figures::apply_new_figures;

use super::combat::battle;
use super::ground::travel;
use crate::content::{Definitions, MapId, MapPlan, Placement, Side, Thing, Ticks, TileFlags};
use crate::engine::rules::combat::arena::Arena;
use crate::engine::world::{
    Actor, ActorId, Map, Meter, Origin, Place, Provenance, Run, StoredMap, World,
};
use crate::grid::Pos;
use crate::mapgen::{Floorplan, Floorplans, Plans};

#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("it has no player")]
    NoPlayer,
    #[error("its count of births is wrong")]
    Births,
    #[error("it has no map to stand on")]
    NoMap,
    #[error("its mode, its calling or its level no longer exists")]
    NoMode,
}

/// The generated levels that the player has been to.
pub fn floorplans(content: &Definitions, world: &World) -> Floorplans {
    let visited = world.elsewhere.values().chain([&world.map]);
    let generated = visited.filter(|map| world.run.is_some() || content.recipe(map.id).is_some());
    generated.map(|map| (map.id, Floorplan::of(map.plan(), content))).collect()
}

pub fn reconcile(
    content: &Definitions,
    world: &mut World,
    floorplans: &Floorplans,
) -> Result<(), Unfit> {
    let here = std::mem::replace(&mut world.map, Map::new(world.home.map, Arc::default()));
    let here_id = here.id;
    let others =
        std::mem::take(world.elsewhere_mut()).into_values().filter(|map| map.id != here_id);
    let mut remains: BTreeMap<_, _> =
        others.chain([here]).map(|map| (map.id, map.into_stored())).collect();

    let mut player = None;
    for (&id, map) in &mut remains {
        if map.actors.iter().any(|actor| actor.id > world.last_born)
            || world.last_born.is_near_limit()
        {
            return Err(Unfit::Births);
        }
        let found = map.actors.pop_front_if(|actor| actor.id.is_player());
        player = player.or(found.filter(|_| id == here_id));
    }
    let mut player = player.ok_or(Unfit::NoPlayer)?;
    player.side = Side::Party;
    player.origin = Origin::Party;
    let mut stray_items = missing::forget(content, world, &mut player, &mut remains);
    for henchman in &mut world.party.offstage {
        *henchman = henchman.clone().fitted(&content.creatures[henchman.kind]);
    }
    if world.fallen.is_none() && world.battle.is_none() {
        player.hp = Meter::new(player.hp.now().max(1), player.hp.max().max(1));
    }
    player.pack.alter_all(|_| {});
    world.clock = world.clock.min(Ticks::TURN.minus(Ticks(1)));

    let seed = world.seed;
    let level = world.run.as_ref().and_then(|run| run.level(content, seed));
    let has_calling = |run: &Run| content.callings.contains_key(&run.setup.calling);
    if world
        .run
        .as_ref()
        .is_some_and(|run| !has_calling(run) || level.is_none_or(|it| it.id() != here_id))
    {
        return Err(Unfit::NoMode);
    }
    world.plans = Plans::keeping(content, floorplans, level);
    let plans = world.plans.clone();
    let plan_of = |id| match level.filter(|level| level.id() == id) {
        Some(level) => plans.of_run(level),
        None => plans.get(content, seed, id),
    };
    let loaded = |id| plan_of(id).ok().map(|plan| (id, plan));
    let (home, home_plan) =
        loaded(world.home.map).or_else(|| loaded(content.start)).ok_or(Unfit::NoMap)?;
    world.home = Place { map: home, pos: home_plan.start };

    // What the player left on a map that is gone is laid at their feet.
    let mut spawned = BTreeMap::new();
    for (id, map) in remains {
        match plan_of(id) {
            Ok(plan) => {
                let (map, others) = rebuild(content, &plan, map, &mut world.last_born);
                world.elsewhere_mut().insert(id, map);
                spawned.insert(id, others);
            }
            Err(_) => {
                stray_items.extend(
                    map.items
                        .into_iter()
                        .map(|(_, item)| item)
                        .filter(|it| it.placement().is_none()),
                );
                let henchmen =
                    map.actors.into_iter().filter(|it| world.party.members.contains(&it.id));
                world
                    .party
                    .offstage
                    .extend(henchmen.map(|it| it.clone().fitted(&content.creatures[it.kind])));
            }
        }
    }
    world.lit.retain(|map| world.elsewhere.contains_key(map));
    world.map = world.elsewhere_mut().remove(&here_id).unwrap_or_else(|| {
        player.pos = home_plan.start;
        let known = world.elsewhere_mut().remove(&home);
        known.unwrap_or_else(|| travel::furnish(content, home, &home_plan, &mut world.last_born))
    });
    let may_stay = world.cheats.god || world.fallen.is_some();
    travel::land(
        &mut world.map,
        player,
        if may_stay { TileFlags::BLOCKING } else { TileFlags::UNSAFE },
    );
    // Spawned creatures come last, so that on a map that has shrunk it is they who find no room.
    for map in world.maps_mut() {
        let actors = spawned.remove(&map.id).unwrap_or_default();
        for actor in actors {
            settle(content, map, actor);
        }
    }
    let feet = world.player().pos;
    for item in stray_items {
        world.map.put(feet, item.stack, item.from);
    }
    repair_party(content, world, here_id);
    Ok(())
}

/// Removes henchmen who no longer exist, and ends a battle that cannot go on.
fn repair_party(content: &Definitions, world: &mut World, was_on: MapId) {
    let mut met = BTreeSet::from([ActorId::PLAYER]);
    let is_ours = |id| world.anyone(id).is_some_and(|actor| actor.side == Side::Party);
    world.party.members =
        world.party.members.iter().copied().filter(|&id| is_ours(id) && met.insert(id)).collect();
    let mut met: BTreeSet<ActorId> = world.map.actors.iter().map(|actor| actor.id).collect();
    world.party.offstage.retain(|actor| actor.id <= world.last_born && met.insert(actor.id));
    let is_ours = |actor: &Actor| actor.id.is_player() || world.party.members.contains(&actor.id);
    let can_go_on = battle::standing(world).any(Actor::is_hostile)
        && Arena::of(world).next_to_act().is_some_and(is_ours);
    if world.battle.is_some() && !(can_go_on && world.map.id == was_on) {
        world.battle = None;
        let hp = &mut world.player_mut().hp;
        *hp = Meter::new(hp.now().max(1), hp.max().max(1));
    }
    let is_there = |to: &Place| {
        let plan = world.plans.get(content, world.seed, to.map);
        plan.is_ok_and(|plan| plan.tiles.size().contains(to.pos))
    };
    world.bound_for = world.bound_for.filter(is_there);
    world.question =
        world.question.filter(|it| world.map.id == was_on && world.map.size().contains(it.at));
}

/// Also returns the creatures that were never drawn on the map, which it leaves off.
fn rebuild(
    content: &Definitions,
    plan: &Arc<MapPlan>,
    mut old: StoredMap,
    last_born: &mut ActorId,
) -> (Map, Vec<Actor>) {
    let mut map = Map::new(old.id, Arc::clone(plan));
    let size = map.size();
    map.weather_clock = old.weather_clock;
    map.searched = old.searched;
    map.seen = old.seen.resized(size);
    for (pos, spec) in old.altered {
        let inside =
            if size.contains(pos) { Some(pos) } else { map.nearest_free(pos, TileFlags::UNSAFE) };
        map.alter(inside.unwrap_or(plan.start), spec, content);
    }
    map.scars = old.scars.into_iter().filter(|&(pos, _)| size.contains(pos)).collect();
    for (pos, field) in old.fields {
        if size.contains(pos) && content.fields.contains(field.kind) {
            map.put_field(content, pos, field);
        }
    }
    for pos in old.unlocked {
        if map.tile_flags(pos).intersects(TileFlags::LOCKED) {
            map.unlock(pos);
        }
    }

    // Drop dead actors and empty stacks first, so that their placements are restored in this load.
    let mut met = BTreeSet::new();
    old.actors.retain(|actor| !actor.hp.is_empty());
    old.items
        .retain(|(_, it)| it.stack.count > 0 && it.placement().is_none_or(|it| met.insert(it)));
    let drawn_actors = old.actors.iter().filter_map(Actor::placement);
    let drawn_items = old.items.iter().filter_map(|(_, item)| item.placement());
    let was_drawn = drawn_actors.chain(drawn_items).chain(old.spent.iter().copied());
    let (moves, mut added) = pair_up(was_drawn, &Vec::from_iter(plan.everything_drawn()));
    added.retain(|placement| {
        plan.conditional_actors.iter().all(|(conditional, _)| conditional != placement)
    });
    map.spent = old
        .spent
        .iter()
        .map(|was| Placement { at: *moves.get(was).unwrap_or(&was.at), ..*was })
        .collect();

    for (mut pos, mut item) in old.items {
        if let Some(was) = item.placement() {
            let Some(&at) = moves.get(&was) else { continue };
            pos = if at == was.at && size.contains(pos) { pos } else { at };
            item.from = Provenance::Placed(at);
        } else if map.tile_flags(pos).intersects(TileFlags::SOLID | TileFlags::DEADLY) {
            pos = size
                .nearest(pos, |tile| map.is_safe(tile), |tile| tile.crow_distance(pos))
                .unwrap_or(plan.start);
        }
        map.put(pos, item.stack.released(), item.from);
    }
    let mut spawned = Vec::new();
    for mut actor in old.actors {
        let Some(was) = actor.placement() else {
            spawned.push(actor);
            continue;
        };
        let Some(&at) = moves.get(&was) else { continue };
        actor.pos = if at == was.at { actor.pos } else { at };
        actor.origin = Origin::Placed(at);
        settle(content, &mut map, actor);
    }
    for placement in added {
        travel::place(content, &mut map, placement, last_born);
    }
    (map, spawned)
}

fn settle(content: &Definitions, map: &mut Map, actor: Actor) {
    let def = &content.creatures[actor.kind];
    let actor = actor.fitted(def);
    // Whoever has made way for the player may stand anywhere that the player can.
    let may_stay = actor.is_calmed && map.is_safe(actor.pos);
    map.add_actor_near(
        actor,
        if may_stay { TileFlags::UNSAFE } else { TileFlags::shunned_by(def) },
    );
}

/// Where each old placement is drawn now, unless it was erased, and the placements that are new.
/// One that vanished from a tile while its like appeared on another has moved.
fn pair_up(
    old: impl Iterator<Item = Placement>,
    new: &[Placement],
) -> (BTreeMap<Placement, Pos>, Vec<Placement>) {
    let drawn: BTreeSet<Placement> = new.iter().copied().collect();
    let mut moves = BTreeMap::new();
    let mut vanished = BTreeMap::<Thing, VecDeque<Placement>>::new();
    let mut met = BTreeSet::new();
    for was in old.filter(|&was| met.insert(was)) {
        if drawn.contains(&was) {
            moves.insert(was, was.at);
        } else {
            vanished.entry(was.thing).or_default().push_back(was);
        }
    }
    let appeared: Vec<Placement> =
        new.iter().copied().filter(|now| !moves.contains_key(now)).collect();
    let mut added = Vec::new();
    for now in appeared {
        match vanished.get_mut(&now.thing).and_then(VecDeque::pop_front) {
            Some(was) => _ = moves.insert(was, now.at),
            None => added.push(now),
        }
    }
    (moves, added)
}
