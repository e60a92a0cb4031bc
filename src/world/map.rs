//! One map in play: its plan, and all that has happened on it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::roster::Roster;
use super::{Actor, ActorId, Dice, Origin, Site, Stack};
use crate::content::{
    CapabilitySpec, GroundDef, MapId, MapPlan, Placement, Terrain, TerrainSpec, Thing, Traits,
};
use crate::grid::{BitGrid, FieldOfView, Grid, Pos, Size};

const NOTABLE: Traits = Traits::GATE
    .with(Traits::SHRINE)
    .with(Traits::TURNS)
    .with(Traits::POST)
    .with(Traits::BED)
    .with(Traits::LANDMARK);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Map {
    pub id: MapId,
    pub actors: Roster,
    /// No tile has an empty list.
    items: BTreeMap<Pos, Vec<Lying>>,
    unlocked: BTreeSet<Pos>,
    /// Tiles that are no longer as they were drawn.
    altered: BTreeMap<Pos, TerrainSpec>,
    /// What was drawn on the map, and has since been taken or defeated.
    pub spent: Vec<Placement>,
    pub seen: BitGrid,
    /// Turns that this map's weather has run.
    pub weather_clock: u32,
    /// The searches that have been made.
    pub searched: BTreeSet<Site>,
    #[serde(skip)]
    land: Land,
}

/// What follows from the plan and the saved fields, laid out for speed.
#[derive(Clone, Debug, Default)]
struct Land {
    plan: Arc<MapPlan>,
    altered: BTreeMap<Pos, Arc<Terrain>>,
    traits: Grid<Traits>,
    occupants: Grid<Option<ActorId>>,
    /// In reading order.
    ticking: Vec<Pos>,
    /// The tiles that are `NOTABLE`.
    landmarks: BTreeSet<Pos>,
    broods: FxHashMap<Site, u32>,
    revision: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Lying {
    pub stack: Stack,
    pub from: Provenance,
}

impl Lying {
    /// How it was drawn on its map, if it was.
    pub fn placement(&self) -> Option<Placement> {
        let Provenance::Placed(at) = self.from else { return None };
        Some(Placement { at, thing: Thing::Item(self.stack.item, self.stack.count) })
    }
}

/// The stored parts of a map, from which it is built again on a plan.
pub struct Remains {
    pub id: MapId,
    pub actors: VecDeque<Actor>,
    pub items: Vec<(Pos, Lying)>,
    pub unlocked: BTreeSet<Pos>,
    pub altered: BTreeMap<Pos, TerrainSpec>,
    pub spent: Vec<Placement>,
    pub seen: BitGrid,
    pub weather_clock: u32,
    pub searched: BTreeSet<Site>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Provenance {
    /// Drawn on the map, on this tile.
    Placed(Pos),
    Dropped,
    /// Put down on purpose.
    Discarded,
    /// Left by an enemy, or spilled from a chest.
    Found,
    /// Spilled from the wallet at a death.
    Lost,
}

impl Map {
    /// The bare ground of a plan, with nobody and nothing on it.
    pub fn new(id: MapId, plan: Arc<MapPlan>) -> Self {
        let size = plan.tiles.size();
        let mut land = Land {
            traits: Grid::filled(size, Traits::NONE),
            occupants: Grid::filled(size, None),
            ..Land::default()
        };
        for (pos, terrain) in plan.tiles.iter() {
            let traits = plan.terrains[usize::from(terrain.0)].traits;
            land.traits[pos] = traits;
            land.ticking.extend(traits.any(Traits::TICKS).then_some(pos));
            land.landmarks.extend(traits.any(NOTABLE).then_some(pos));
        }
        Self {
            id,
            actors: Roster::default(),
            items: BTreeMap::new(),
            unlocked: BTreeSet::new(),
            altered: BTreeMap::new(),
            spent: Vec::new(),
            seen: BitGrid::new(size),
            weather_clock: 0,
            searched: BTreeSet::new(),
            land: Land { plan, ..land },
        }
    }

    pub fn dismantle(mut self) -> Remains {
        let items = self.items().map(|(pos, lying)| (pos, *lying)).collect();
        let actors = self.actors.drain().collect();
        let Self { id, unlocked, altered, spent, seen, weather_clock, searched, .. } = self;
        Remains { id, actors, items, unlocked, altered, spent, seen, weather_clock, searched }
    }

    pub fn plan(&self) -> &MapPlan {
        &self.land.plan
    }

    pub fn size(&self) -> Size {
        self.land.traits.size()
    }

    #[inline]
    pub fn terrain(&self, pos: Pos) -> Option<&Arc<Terrain>> {
        self.land.altered.get(&pos).or_else(|| self.land.plan.terrain(pos))
    }

    pub fn capabilities(&self, pos: Pos) -> &[CapabilitySpec] {
        self.terrain(pos).map_or(&[], |terrain| &terrain.capabilities)
    }

    /// As the tile is now: an open lock does not count.
    #[inline]
    pub fn traits(&self, pos: Pos) -> Traits {
        self.land.traits.get(pos).copied().unwrap_or(Traits::EDGE)
    }

    pub fn is_safe(&self, pos: Pos) -> bool {
        !self.traits(pos).any(Traits::UNSAFE)
    }

    /// Whether nobody stands on the tile, and it has none of the `shunned` traits.
    #[inline]
    pub fn is_free(&self, pos: Pos, shunned: Traits) -> bool {
        !self.traits(pos).any(shunned) && self.occupant(pos).is_none()
    }

    pub fn nearest_free(&self, pos: Pos, shunned: Traits) -> Option<Pos> {
        self.size().nearest(pos, |tile| self.is_free(tile, shunned), |tile| tile.crow_distance(pos))
    }

    #[inline]
    pub fn random_free_neighbour(&self, pos: Pos, shunned: Traits, dice: &mut Dice) -> Option<Pos> {
        let (mut free, mut count) = ([pos; 8], 0);
        for tile in pos.neighbours().filter(|&tile| self.is_free(tile, shunned)) {
            free[count] = tile;
            count += 1;
        }
        dice.pick(&free[..count]).copied()
    }

    pub fn ticking(&self) -> &[Pos] {
        &self.land.ticking
    }

    /// The gates, shrines, posts, beds, landmarks or turning tiles, in reading order.
    pub fn notable(&self, kind: Traits) -> impl Iterator<Item = Pos> {
        self.land.landmarks.iter().copied().filter(move |&pos| self.traits(pos).any(kind))
    }

    pub fn gates(&self) -> impl Iterator<Item = Pos> {
        self.notable(Traits::GATE)
    }

    pub fn shrines(&self) -> impl Iterator<Item = Pos> {
        self.notable(Traits::SHRINE)
    }

    /// Changes whenever the ways across the map do.
    pub fn revision(&self) -> u32 {
        self.land.revision
    }

    pub fn alter(&mut self, pos: Pos, spec: TerrainSpec, ground: &GroundDef) {
        let terrain = Terrain::new(&spec, ground);
        let land = &mut self.land;
        match (land.ticking.binary_search(&pos), terrain.traits.any(Traits::TICKS)) {
            (Ok(at), false) => _ = land.ticking.remove(at),
            (Err(at), true) => land.ticking.insert(at, pos),
            _ => {}
        }
        land.landmarks.remove(&pos);
        land.landmarks.extend(terrain.traits.any(NOTABLE).then_some(pos));
        self.unlocked.remove(&pos);
        self.set_traits(pos, terrain.traits);
        self.land.altered.insert(pos, terrain.into());
        self.altered.insert(pos, spec);
    }

    pub fn unlock(&mut self, pos: Pos) {
        self.unlocked.insert(pos);
        self.set_traits(pos, self.traits(pos).without(Traits::LOCKED));
    }

    pub fn lock_all(&mut self) {
        for pos in std::mem::take(&mut self.unlocked) {
            self.set_traits(pos, self.traits(pos).with(Traits::LOCKED));
        }
    }

    fn set_traits(&mut self, pos: Pos, traits: Traits) {
        self.land.traits[pos] = traits;
        self.revise();
    }

    fn revise(&mut self) {
        self.land.revision = self.land.revision.wrapping_add(1);
    }

    /// Fills `sight` from `origin`, and remembers what it shows.
    pub fn reveal(
        &mut self,
        sight: &mut FieldOfView,
        origin: Pos,
        radius: u8,
        is_lit: impl Fn(Pos) -> bool,
    ) {
        let Self { land, seen, .. } = self;
        let is_opaque = |pos| land.traits.get(pos).is_none_or(|traits| traits.any(Traits::OPAQUE));
        if land.plan.setting.dark {
            sight.cast(origin, radius, is_opaque, |_| {});
            sight.retain(is_lit);
            sight.positions().for_each(|pos| _ = seen.insert(pos));
        } else {
            sight.cast(origin, radius, is_opaque, |pos| _ = seen.insert(pos));
        }
    }

    #[inline]
    pub fn occupant(&self, pos: Pos) -> Option<ActorId> {
        *self.land.occupants.get(pos)?
    }

    #[inline]
    pub fn actor_at(&self, pos: Pos) -> Option<&Actor> {
        self.actors.get(self.occupant(pos)?)
    }

    pub fn actors_beside(&self, pos: Pos) -> impl Iterator<Item = &Actor> {
        pos.neighbours().filter_map(|tile| self.actor_at(tile))
    }

    /// How many of a spawner's own spawns live.
    #[inline]
    pub fn brood(&self, site: Site) -> u32 {
        self.land.broods.get(&site).copied().unwrap_or(0)
    }

    /// The actor's tile must be free.
    pub fn add_actor(&mut self, actor: Actor) {
        debug_assert_eq!(self.occupant(actor.pos), None);
        self.land.occupants[actor.pos] = Some(actor.id);
        if let Origin::Spawned(site) = actor.origin {
            *self.land.broods.entry(site).or_default() += 1;
        }
        if actor.is_fixture {
            self.revise();
        }
        self.actors.insert(actor);
    }

    /// Adds the actor on the nearest free tile that is not `shunned`, if there is one.
    pub fn add_actor_near(&mut self, actor: Actor, shunned: Traits) {
        if let Some(pos) = self.nearest_free(actor.pos, shunned) {
            self.add_actor(Actor { pos, ..actor });
        }
    }

    pub fn remove_actor(&mut self, id: ActorId) -> Option<Actor> {
        let actor = self.actors.remove(id)?;
        self.land.occupants[actor.pos] = None;
        if let Origin::Spawned(site) = actor.origin {
            self.land.broods.entry(site).and_modify(|brood| *brood -= 1);
        }
        if actor.is_fixture {
            self.revise();
        }
        Some(actor)
    }

    /// Puts a new form in an actor's place, and leaves the order of turns alone.
    pub fn transform(&mut self, actor: Actor) {
        let seat = &mut self.actors[actor.id];
        debug_assert_eq!(seat.pos, actor.pos);
        *seat = actor;
        self.revise();
    }

    /// Lifts everyone off the map, oldest first.
    pub fn remove_actors(&mut self) -> Vec<Actor> {
        let actors: Vec<Actor> = self.actors.drain().collect();
        actors.iter().for_each(|actor| self.land.occupants[actor.pos] = None);
        self.land.broods.clear();
        self.revise();
        actors
    }

    /// Whoever stands on `to` takes the mover's place.
    #[inline]
    pub fn move_actor(&mut self, id: ActorId, to: Pos) {
        let from = std::mem::replace(&mut self.actors[id].pos, to);
        let other = self.land.occupants[to].replace(id);
        self.land.occupants[from] = other;
        if let Some(other) = other {
            self.actors[other].pos = from;
        }
    }

    pub fn items_at(&self, pos: Pos) -> &[Lying] {
        self.items.get(&pos).map_or(&[], Vec::as_slice)
    }

    /// In reading order.
    pub fn items(&self) -> impl Iterator<Item = (Pos, &Lying)> {
        self.items.iter().flat_map(|(&pos, pile)| pile.iter().map(move |lying| (pos, lying)))
    }

    pub fn put(&mut self, pos: Pos, stack: Stack, from: Provenance) {
        let pile = self.items.entry(pos).or_default();
        if !pile.iter_mut().any(|lying| lying.from == from && lying.stack.absorb(stack)) {
            pile.push(Lying { stack, from });
        }
    }

    pub fn take(&mut self, pos: Pos, wanted: impl Fn(&Lying) -> bool) -> Vec<Lying> {
        let (taken, left): (Vec<_>, Vec<_>) =
            self.items.remove(&pos).unwrap_or_default().into_iter().partition(wanted);
        if !left.is_empty() {
            self.items.insert(pos, left);
        }
        taken
    }

    pub fn remove_items(&mut self, unwanted: impl Fn(&Lying) -> bool) {
        self.items.retain(|_, pile| {
            pile.retain(|lying| !unwanted(lying));
            !pile.is_empty()
        });
    }
}
