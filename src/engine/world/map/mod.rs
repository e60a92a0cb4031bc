//! One map in play: its plan, and all that has happened on it.

mod actors;
mod fields;
mod items;
mod memory;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Arc, OnceLock};

pub use fields::Field;
pub use items::{GroundItem, Provenance};
pub use memory::{Known, Memory};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::roster::Roster;
use super::{Actor, ActorId, Site};
use crate::content::{
    CapabilitySpec, Definitions, GroundId, MapId, MapPlan, Placement, Terrain, TerrainSpec,
    TileFlags,
};
use crate::grid::{BitGrid, FieldOfView, Grid, Pos, Size};

const NOTABLE: TileFlags = TileFlags::GATE
    .union(TileFlags::SHRINE)
    .union(TileFlags::TURNS)
    .union(TileFlags::POST)
    .union(TileFlags::BED)
    .union(TileFlags::LANDMARK)
    .union(TileFlags::DRAWN_FIELD);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Map {
    pub id: MapId,
    pub actors: Roster,
    /// No tile has an empty list.
    items: BTreeMap<Pos, Vec<GroundItem>>,
    unlocked: BTreeSet<Pos>,
    /// Tiles that are no longer as they were drawn.
    altered: BTreeMap<Pos, TerrainSpec>,
    /// No tile has an empty list. A copy of the map shares them until one changes.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    fields: Arc<BTreeMap<Pos, Vec<Field>>>,
    /// The altered tiles that a death restores, each with its alteration from before, if any.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub scars: BTreeMap<Pos, Option<TerrainSpec>>,
    /// Who has been moved, and has yet to be answered by the ground.
    #[serde(skip)]
    pub arrivals: VecDeque<ActorId>,
    /// What was drawn on the map, and has since been taken or defeated.
    pub spent: Vec<Placement>,
    pub seen: BitGrid,
    #[serde(default, skip_serializing_if = "Memory::is_empty")]
    pub memory: Memory,
    /// Turns that this map's weather has run.
    pub weather_clock: u32,
    /// The searches that have been made.
    pub searched: BTreeSet<Site>,
    /// A copy of the map shares it until a tile changes.
    #[serde(skip)]
    tiles: Arc<Tiles>,
    #[serde(skip)]
    occupants: FxHashMap<Pos, ActorId>,
    /// How many of each spawner's creatures are alive.
    #[serde(skip)]
    spawn_counts: FxHashMap<Site, u32>,
    #[serde(skip)]
    revision: u32,
}

/// The ground as it is now, worked out from the plan and the saved fields.
#[derive(Clone, Debug, Default)]
struct Tiles {
    plan: Arc<MapPlan>,
    altered: BTreeMap<Pos, Arc<Terrain>>,
    tile_flags: Grid<TileFlags>,
    /// In reading order.
    ticking: Vec<Pos>,
    /// The tiles that are `NOTABLE`.
    landmarks: BTreeSet<Pos>,
    brinks: OnceLock<Vec<Pos>>,
    /// Whether any tile has ever been a hazard.
    has_hazards: bool,
}

/// The stored parts of a map, from which it is built again on a plan.
pub struct StoredMap {
    pub id: MapId,
    pub actors: VecDeque<Actor>,
    pub items: Vec<(Pos, GroundItem)>,
    pub unlocked: BTreeSet<Pos>,
    pub altered: BTreeMap<Pos, TerrainSpec>,
    pub fields: Vec<(Pos, Field)>,
    pub scars: BTreeMap<Pos, Option<TerrainSpec>>,
    pub spent: Vec<Placement>,
    pub seen: BitGrid,
    pub weather_clock: u32,
    pub searched: BTreeSet<Site>,
}

impl Map {
    /// The bare ground of a plan, with nobody and nothing on it.
    pub fn new(id: MapId, plan: Arc<MapPlan>) -> Self {
        let size = plan.tiles.size();
        let mut tiles =
            Tiles { tile_flags: Grid::filled(size, TileFlags::empty()), ..Tiles::default() };
        for (pos, terrain) in plan.tiles.iter() {
            let tile_flags = plan.terrains[usize::from(terrain.0)].tile_flags;
            tiles.tile_flags[pos] = tile_flags;
            tiles.has_hazards |= tile_flags.intersects(TileFlags::HAZARD);
            tiles.ticking.extend(tile_flags.intersects(TileFlags::TICKS).then_some(pos));
            tiles.landmarks.extend(tile_flags.intersects(NOTABLE).then_some(pos));
        }
        Self {
            id,
            actors: Roster::default(),
            items: BTreeMap::new(),
            unlocked: BTreeSet::new(),
            altered: BTreeMap::new(),
            fields: Arc::default(),
            scars: BTreeMap::new(),
            arrivals: VecDeque::new(),
            spent: Vec::new(),
            seen: BitGrid::new(size),
            memory: Memory::default(),
            weather_clock: 0,
            searched: BTreeSet::new(),
            tiles: Arc::new(Tiles { plan, ..tiles }),
            occupants: FxHashMap::default(),
            spawn_counts: FxHashMap::default(),
            revision: 0,
        }
    }

    /// The same ground with only these actors, oldest first, and the items on the `kept` tiles.
    /// What is only needed for saving and drawing is left out.
    pub fn with_only(&self, actors: Vec<&Actor>, is_kept: impl Fn(Pos) -> bool) -> Self {
        let items = self.items.iter().filter(|&(&pos, _)| is_kept(pos));
        // A field just out of sight is known by its smoke or its heat.
        let fields = self.fields.iter().filter(|&(&pos, _)| pos.within_reach().any(&is_kept));
        let mut map = Self {
            items: items.map(|(&pos, pile)| (pos, pile.clone())).collect(),
            weather_clock: self.weather_clock,
            fields: Arc::new(fields.map(|(&pos, fields)| (pos, fields.clone())).collect()),
            unlocked: self.unlocked.clone(),
            tiles: self.tiles.clone(),
            ..Self::new(self.id, Arc::default())
        };
        for actor in actors {
            map.add_actor(actor.clone());
        }
        map
    }

    pub fn into_stored(mut self) -> StoredMap {
        let items = self.items().map(|(pos, item)| (pos, *item)).collect();
        let actors = self.actors.drain().collect();
        let fields = self.fields().collect();
        let Self { id, unlocked, altered, scars, spent, seen, weather_clock, searched, .. } = self;
        StoredMap {
            id,
            actors,
            items,
            unlocked,
            altered,
            fields,
            scars,
            spent,
            seen,
            weather_clock,
            searched,
        }
    }

    pub fn plan(&self) -> &MapPlan {
        &self.tiles.plan
    }

    pub fn size(&self) -> Size {
        self.tiles.tile_flags.size()
    }

    #[inline]
    pub fn terrain(&self, pos: Pos) -> Option<&Arc<Terrain>> {
        self.tiles.altered.get(&pos).or_else(|| self.tiles.plan.terrain(pos))
    }

    /// `None` past the edge of the map.
    pub fn ground(&self, pos: Pos) -> Option<GroundId> {
        self.terrain(pos).map(|terrain| terrain.ground)
    }

    pub fn capabilities(&self, pos: Pos) -> &[CapabilitySpec] {
        self.terrain(pos).map_or(&[], |terrain| &terrain.capabilities)
    }

    /// As the tile is now: an open lock does not count.
    #[inline]
    pub fn tile_flags(&self, pos: Pos) -> TileFlags {
        self.tiles.tile_flags.get(pos).copied().unwrap_or(TileFlags::EDGE)
    }

    #[inline]
    pub fn is_safe(&self, pos: Pos) -> bool {
        !self.tile_flags(pos).intersects(TileFlags::UNSAFE)
    }

    /// Whether the tile, or one beside it, has any of these flags.
    pub fn has_in_reach(&self, pos: Pos, tile_flags: TileFlags) -> bool {
        pos.within_reach().any(|tile| self.tile_flags(tile).intersects(tile_flags))
    }

    /// If not, no route needs to look out for one. It may be true when the last has gone.
    pub fn has_hazards(&self) -> bool {
        self.tiles.has_hazards
    }

    pub fn ticking(&self) -> &[Pos] {
        &self.tiles.ticking
    }

    /// The gates, shrines, posts, beds, landmarks or turning tiles, in reading order.
    pub fn notable(&self, kind: TileFlags) -> impl Iterator<Item = Pos> {
        self.tiles
            .landmarks
            .iter()
            .copied()
            .filter(move |&pos| self.tile_flags(pos).intersects(kind))
    }

    pub fn gates(&self) -> impl Iterator<Item = Pos> {
        self.notable(TileFlags::GATE)
    }

    pub fn shrines(&self) -> impl Iterator<Item = Pos> {
        self.notable(TileFlags::SHRINE)
    }

    /// The safe tiles beside a gap, in reading order. A leap is from one to another.
    pub fn brinks(&self) -> &[Pos] {
        let is_gap =
            |pos| !self.is_safe(pos) && !self.tile_flags(pos).intersects(TileFlags::OPAQUE);
        let is_brink = |&pos: &Pos| self.is_safe(pos) && pos.neighbours().any(is_gap);
        self.tiles.brinks.get_or_init(|| self.size().positions().filter(is_brink).collect())
    }

    /// Changes whenever a route across the map might, so that cached routes are dropped.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Changes a tile for good.
    pub fn alter(&mut self, pos: Pos, spec: TerrainSpec, content: &Definitions) {
        self.scars.remove(&pos);
        self.set_terrain(pos, Some(spec), content);
    }

    /// With `None`, the tile is as it was drawn.
    fn set_terrain(&mut self, pos: Pos, spec: Option<TerrainSpec>, content: &Definitions) {
        self.remember(pos);
        let terrain = spec.as_ref().map(|spec| Terrain::new(spec, &content.grounds[spec.ground]));
        self.put_terrain(pos, terrain);
        match spec {
            Some(spec) => self.altered.insert(pos, spec),
            None => self.altered.remove(&pos),
        };
        self.refresh_tile_flags(content, pos);
        self.forget_if_unchanged(pos);
    }

    fn put_terrain(&mut self, pos: Pos, terrain: Option<Terrain>) {
        let tiles = Arc::make_mut(&mut self.tiles);
        match terrain {
            Some(terrain) => tiles.altered.insert(pos, terrain.into()),
            None => tiles.altered.remove(&pos),
        };
        let flags = self.terrain(pos).map_or(TileFlags::EDGE, |terrain| terrain.tile_flags);
        let tiles = Arc::make_mut(&mut self.tiles);
        match (tiles.ticking.binary_search(&pos), flags.intersects(TileFlags::TICKS)) {
            (Ok(at), false) => _ = tiles.ticking.remove(at),
            (Err(at), true) => tiles.ticking.insert(at, pos),
            _ => {}
        }
        tiles.landmarks.remove(&pos);
        tiles.landmarks.extend(flags.intersects(NOTABLE).then_some(pos));
        self.unlocked.remove(&pos);
        self.set_tile_flags(pos, flags);
    }

    pub fn unlock(&mut self, pos: Pos) {
        self.remember(pos);
        self.unlocked.insert(pos);
        self.set_tile_flags(pos, self.tile_flags(pos).difference(TileFlags::LOCKED));
    }

    pub fn lock_all(&mut self) {
        for pos in std::mem::take(&mut self.unlocked) {
            self.remember(pos);
            self.set_tile_flags(pos, self.tile_flags(pos) | TileFlags::LOCKED);
        }
    }

    fn set_tile_flags(&mut self, pos: Pos, tile_flags: TileFlags) {
        let tiles = Arc::make_mut(&mut self.tiles);
        tiles.tile_flags[pos] = tile_flags;
        tiles.has_hazards |= tile_flags.intersects(TileFlags::HAZARD);
        tiles.brinks.take();
        self.revise();
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    /// Fills `sight` from `origin`, and remembers what it shows.
    pub fn reveal(
        &mut self,
        sight: &mut FieldOfView,
        origin: Pos,
        radius: u8,
        is_lit: impl Fn(Pos) -> bool,
    ) {
        let Self { tiles, seen, .. } = self;
        let is_opaque = |pos| {
            tiles
                .tile_flags
                .get(pos)
                .is_none_or(|tile_flags| tile_flags.intersects(TileFlags::OPAQUE))
        };
        if tiles.plan.setting.dark {
            sight.cast(origin, radius, is_opaque, |_| {});
            sight.retain(is_lit);
            for pos in sight.positions() {
                seen.insert(pos);
            }
        } else {
            sight.cast(origin, radius, is_opaque, |pos| _ = seen.insert(pos));
        }
        self.memory.watch(sight);
    }
}
