//! Getting the player from one map to another.

use std::sync::Arc;

use super::{field, shrine};
use crate::content::{
    CapabilitySpec, Combat, CreatureDef, Definitions, Destination, LoadError, MapId, MapPlan,
    MarkId, Placement, Side, Thing, Ticks, TileFlags,
};
use crate::engine::rules::ability::modifier;
use crate::engine::rules::combat::awareness::Awareness;
use crate::engine::rules::combat::birth;
use crate::engine::rules::{Context, RefusalKind, View, party, run};
use crate::engine::world::{
    Actor, ActorId, EventKind, FightNotice, Map, Notice, Origin, Place, Provenance, Stack,
};
use crate::grid::Pos;
use crate::mapgen::run::Stair;

/// A map as it is before the player first comes. Its creatures are born after `last_born`.
pub fn furnish(
    content: &Definitions,
    id: MapId,
    plan: &Arc<MapPlan>,
    last_born: &mut ActorId,
) -> Map {
    let mut map = Map::new(id, Arc::clone(plan));
    field::lay_drawn(content, &mut map);
    for &placement in &plan.placements {
        place(content, &mut map, placement, last_born);
    }
    // A map that has a picture, such as the town, is known from the start.
    if content.vistas.contains(id) {
        for pos in map.size().positions() {
            map.seen.insert(pos);
        }
    }
    map
}

pub fn place(
    content: &Definitions,
    map: &mut Map,
    Placement { at, thing }: Placement,
    last_born: &mut ActorId,
) {
    match thing {
        Thing::Item(item, amount) => map.put(at, Stack::new(item, amount), Provenance::Placed(at)),
        Thing::Affixed(item, affix) => {
            map.put(
                at,
                Stack { affix: Some(affix), ..Stack::new(item, 1) },
                Provenance::Placed(at),
            );
        }
        Thing::Creature(kind) => {
            *last_born = last_born.next();
            let def = &content.creatures[kind];
            let mut actor = birth::create(
                content,
                *last_born,
                kind,
                at,
                Origin::Placed(at),
                map.plan().setting.level,
            );
            actor.is_asleep = starts_asleep(def, map, at);
            map.add_actor_near(actor, TileFlags::shunned_by(def));
        }
    }
}

/// Whether a creature that is drawn at `post` is asleep there.
pub fn starts_asleep(def: &CreatureDef, map: &Map, post: Pos) -> bool {
    def.side == Side::Enemy
        && (def.sleeps || map.capabilities(post).contains(&CapabilitySpec::Asleep))
}

/// Takes off the map the hunters beside the player who would follow by a stair to `to`.
pub fn lift_pursuers(context: &mut Context<'_>, to: Place) -> Vec<Actor> {
    let view = context.view();
    let is_hall = |plan: &MapPlan| plan.setting.indoors && plan.setting.combat == Combat::Grid;
    let map = &view.world.map;
    let here = view.world.player().pos;
    if !is_hall(map.plan())
        || !map.has_in_reach(here, TileFlags::GATE)
        || view.world.run.is_none() && !view.plan(to.map).is_ok_and(|plan| is_hall(&plan))
    {
        return Vec::new();
    }
    let follows = |it: &&Actor| {
        let def = view.def(it);
        Awareness::of(view, it) == Awareness::Hunting
            && !def.boss
            && def.follow().is_some_and(|follow| follow.hears)
            && modifier::control(view, it).is_none()
    };
    let pursuers: Vec<Actor> = map.actors_beside(here).filter(follows).cloned().collect();
    for pursuer in &pursuers {
        context.world.map.remove_actor_for_good(pursuer.id);
    }
    pursuers
}

/// A trip through a gate, which those who hunt the player may make too.
pub fn go_pursued(context: &mut Context<'_>, to: Place) {
    let pursuers = lift_pursuers(context, to);
    go(context, to);
    set_down_pursuers(context, pursuers);
}

pub fn set_down_pursuers(context: &mut Context<'_>, pursuers: Vec<Actor>) {
    for pursuer in pursuers {
        let shunned = TileFlags::shunned_by(&context.content.creatures[pursuer.kind]);
        let id = context.world.next_id();
        let pos = context.world.player().pos;
        // The climb takes it a turn, so the player sees it come before it strikes.
        let busy = Ticks::TURN;
        let arrived = Actor { id, pos, busy, origin: Origin::Conjured, wind_up: None, ..pursuer };
        context.world.map.add_actor_near(arrived, shunned);
        context.report_about(id, FightNotice::Pursued);
    }
}

impl View<'_> {
    /// The plan of any map, drawn or generated.
    pub fn plan(self, id: MapId) -> Result<Arc<MapPlan>, LoadError> {
        self.plan_by(id, Stair::First)
    }

    /// The level below in a run depends on the stair that is taken.
    fn plan_by(self, id: MapId, stair: Stair) -> Result<Arc<MapPlan>, LoadError> {
        let of_run = run::plan(self, id, stair);
        of_run.unwrap_or_else(|| self.world.plans.get(self.content, self.world.seed, id))
    }
}

/// One trip that a tile offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    /// As an author wrote it. There may be no such place.
    Written(Destination),
    Known(Place),
}

impl Way {
    pub fn map(self) -> MapId {
        match self {
            Self::Written(Destination { map, .. }) | Self::Known(Place { map, .. }) => map,
        }
    }

    pub fn mark(self) -> Option<MarkId> {
        match self {
            Self::Written(destination) => destination.at,
            Self::Known(_) => None,
        }
    }

    pub fn resolve(self, view: View<'_>) -> Result<Place, RefusalKind> {
        match self {
            Self::Written(destination) => resolve(view, destination),
            Self::Known(place) => Ok(place),
        }
    }
}

/// Where the tile at `pos` of `map` leads today, locked or not.
pub fn ways(view: View<'_>, map: &Map, pos: Pos) -> Vec<Way> {
    ways_of(view, map.id, map.capabilities(pos))
}

/// What a gate at `pos` says, if it will not let the player take this way yet.
pub fn bar(view: View<'_>, map: &Map, pos: Pos, way: Way) -> Option<RefusalKind> {
    let mut gates = map.capabilities(pos).iter().filter_map(|capability| match capability {
        CapabilitySpec::Gate(gate) if gate.to.iter().any(|&to| Way::Written(to) == way) => {
            Some(gate)
        }
        _ => None,
    });
    let first = gates.clone().next().filter(|_| gates.all(|gate| !view.holds(&gate.when)))?;
    Some(RefusalKind::GateBarred(first.refusal.clone()))
}

/// Whether a tile leads somewhere, but nowhere yet.
pub fn is_barred(view: View<'_>, map: &Map, pos: Pos) -> bool {
    let ways = ways(view, map, pos);
    !ways.is_empty() && ways.into_iter().all(|way| bar(view, map, pos, way).is_some())
}

pub fn ways_of(view: View<'_>, from: MapId, capabilities: &[CapabilitySpec]) -> Vec<Way> {
    let mut ways = Vec::new();
    for capability in capabilities {
        match capability {
            CapabilitySpec::Gate(gate) => ways.extend(gate.to.iter().copied().map(Way::Written)),
            CapabilitySpec::Waygate => {
                ways.extend(shrine::waygate_places(view, from).map(Way::Known))
            }
            CapabilitySpec::Shrine(_) => {
                ways.extend(shrine::places_from(view, from).into_iter().map(Way::Known))
            }
            _ => {}
        }
    }
    ways
}

/// Where a trip would end, if there is such a place and it has room.
pub fn resolve(view: View<'_>, destination: Destination) -> Result<Place, RefusalKind> {
    let Destination { map, at } = destination;
    let plan = view.plan_by(map, Stair::arriving_at(at)).map_err(|error| {
        let cause = error.faults().first().map_or("", |fault| fault.message());
        RefusalKind::BrokenMap(cause.to_owned())
    })?;
    if view.world.run.is_some() && view.run_level_at(map, Stair::First).is_none() {
        return Err(RefusalKind::BrokenMap("a run goes only down its own levels".to_owned()));
    }
    let pos = plan.arrival(at).ok_or(RefusalKind::NoSuchMark(map, at))?;
    let is_full = |there: &Map| {
        there.id != view.world.map.id && there.nearest_free(pos, TileFlags::UNSAFE).is_none()
    };
    if view.world.map_by_id(map).is_some_and(is_full) {
        return Err(RefusalKind::NoRoomToArrive);
    }
    Ok(Place { map, pos })
}

/// Puts the player at `to`, or on the nearest safe free tile. Returns whether the map is new.
pub fn carry(context: &mut Context<'_>, to: Place) -> bool {
    let world = &mut *context.world;
    let mut is_new = false;
    let next = if to.map == world.map.id {
        None
    } else if let Some(known) = world.elsewhere_mut().remove(&to.map) {
        Some(known)
    } else {
        let Ok(plan) = (View { content: context.content, world }).plan(to.map) else {
            return false;
        };
        is_new = true;
        Some(furnish(context.content, to.map, &plan, &mut world.last_born))
    };
    party::lift_all(world);
    world.question = None;
    let Some(player) = world.map.remove_actor(ActorId::PLAYER) else { return false };
    if let Some(next) = next {
        let left = std::mem::replace(&mut world.map, next);
        world.elsewhere_mut().insert(left.id, left);
    }
    land(&mut world.map, Actor { pos: to.pos, ..player }, TileFlags::UNSAFE);
    party::gather(world);
    context.look_around();
    is_new
}

/// Adds the player to a map, on the nearest free tile that is not `shunned`.
pub fn land(map: &mut Map, player: Actor, shunned: TileFlags) {
    let pos = map.nearest_free(player.pos, shunned).unwrap_or_else(|| {
        // If no tile is free, whoever stands on the start is removed.
        let start = map.plan().start;
        if let Some(other) = map.occupant(start) {
            map.remove_actor_for_good(other);
        }
        start
    });
    map.add_actor(Actor { pos, ..player });
}

/// Moves the player to another map, and reports the arrival.
pub fn go(context: &mut Context<'_>, to: Place) {
    if run::is_below(context.view(), to.map) {
        run::descend(context, to, Stair::First);
    } else {
        cross(context, to);
    }
}

/// As `go`, without what going down means in a run.
pub fn cross(context: &mut Context<'_>, to: Place) {
    let is_new = carry(context, to);
    context.report(EventKind::Travel { to: to.map });
    if let Some(about) = context.world.map.plan().about.clone().filter(|_| is_new) {
        context.report(Notice::Story(about.into()));
    }
}

/// The maps to which the gates of one map lead today.
pub fn exits(view: View<'_>, from: MapId) -> Vec<MapId> {
    let terrains: Vec<_> = if let Some(map) = view.world.map_by_id(from) {
        map.gates().chain(map.shrines()).filter_map(|pos| map.terrain(pos)).collect()
    } else if let Ok(plan) = view.content.outline(from) {
        plan.terrains.iter().collect()
    } else {
        Vec::new()
    };
    terrains
        .iter()
        .flat_map(|terrain| ways_of(view, from, &terrain.capabilities))
        .map(Way::map)
        .collect()
}

/// Whether gates lead from `there` back to the player's map.
pub fn has_way_back(view: View<'_>, there: MapId) -> bool {
    if shrine::is_round_trip(view, there) {
        return true;
    }
    let mut reached = vec![there];
    let mut searched = 0;
    while let Some(&map) = reached.get(searched) {
        if reached.contains(&view.world.map.id) {
            return true;
        }
        searched += 1;
        for next in exits(view, map) {
            if !reached.contains(&next) {
                reached.push(next);
            }
        }
    }
    false
}
