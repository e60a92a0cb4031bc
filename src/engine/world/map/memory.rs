//! What the player last saw of the tiles that are out of sight.
//!
//! Few tiles change unseen, so only those are stored: each as it was just before its first change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{GroundItem, Map};
use crate::content::{CapabilitySpec, GroundDef, Terrain, TerrainSpec, TileFlags};
use crate::engine::world::Actor;
use crate::grid::{FieldOfView, Pos};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Memory {
    tiles: BTreeMap<Pos, RememberedTile>,
    /// Changes here are seen as they happen. It is empty while the player is on another map.
    #[serde(skip)]
    watched: FieldOfView,
}

/// One tile, as it was last seen.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct RememberedTile {
    ground: Ground,
    is_locked: bool,
    items: Vec<GroundItem>,
    /// Whoever stood there and never moves.
    fixture: Option<Actor>,
}

/// A terrain that is stored with all its capabilities, so that it loads without the content.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "TerrainSpec", into = "TerrainSpec")]
struct Ground(Terrain);

impl From<TerrainSpec> for Ground {
    fn from(spec: TerrainSpec) -> Self {
        Self(Terrain::new(&spec, &GroundDef::default()))
    }
}

impl From<Ground> for TerrainSpec {
    fn from(Ground(terrain): Ground) -> Self {
        Self { ground: terrain.ground, capabilities: terrain.capabilities }
    }
}

impl RememberedTile {
    fn of(map: &Map, pos: Pos) -> Option<Self> {
        Some(Self {
            ground: Ground(Terrain::clone(map.terrain(pos)?)),
            is_locked: map.tile_flags(pos).intersects(TileFlags::LOCKED),
            items: map.items_at(pos).to_vec(),
            fixture: map.actor_at(pos).filter(|actor| actor.is_fixture).cloned(),
        })
    }

    fn tile_flags(&self) -> TileFlags {
        let tile_flags = self.ground.0.tile_flags;
        if self.is_locked { tile_flags } else { tile_flags.difference(TileFlags::LOCKED) }
    }

    fn looks_like(&self, other: &Self) -> bool {
        let fixture = |tile: &Self| tile.fixture.as_ref().map(|actor| actor.id);
        self.ground.0 == other.ground.0
            && self.is_locked == other.is_locked
            && self.items == other.items
            && fixture(self) == fixture(other)
    }
}

impl Memory {
    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }

    /// The player sees these tiles, and no others.
    pub(super) fn watch(&mut self, sight: &FieldOfView) {
        self.watched.clone_from(sight);
        self.tiles.retain(|&pos, _| !sight.contains(pos));
    }

    pub(super) fn forget_items(&mut self, unwanted: impl Fn(&GroundItem) -> bool) {
        for tile in self.tiles.values_mut() {
            tile.items.retain(|item| !unwanted(item));
        }
    }
}

impl Map {
    /// The map as the player believes it to be. It says nothing of which tiles have been `seen`.
    pub fn known(&self) -> Known<'_> {
        Known { map: self, tiles: &self.memory.tiles }
    }

    /// The same view of the map as it really is.
    pub fn current(&self) -> Known<'_> {
        static NOTHING: BTreeMap<Pos, RememberedTile> = BTreeMap::new();
        Known { map: self, tiles: &NOTHING }
    }

    /// To be called before anything on the tile changes.
    pub(super) fn remember(&mut self, pos: Pos) {
        let is_out_of_sight = self.seen.contains(pos) && !self.memory.watched.contains(pos);
        if is_out_of_sight
            && !self.memory.tiles.contains_key(&pos)
            && let Some(tile) = RememberedTile::of(self, pos)
        {
            self.memory.tiles.insert(pos, tile);
        }
    }

    /// Drops the record of a tile that has gone back to how it was last seen.
    pub(super) fn forget_if_unchanged(&mut self, pos: Pos) {
        if let Some(then) = self.memory.tiles.get(&pos)
            && RememberedTile::of(self, pos).is_some_and(|now| now.looks_like(then))
        {
            self.memory.tiles.remove(&pos);
        }
    }

    /// Gives a rebuilt map its memory back, without the tiles that it no longer has.
    pub fn recall(&mut self, mut memory: Memory) {
        memory.tiles.retain(|&pos, _| self.seen.contains(pos));
        self.memory = Memory { tiles: memory.tiles, watched: FieldOfView::default() };
    }

    /// Turns one tile's ground and lock back to how they were last seen. It is for a copy of the
    /// map, which is then asked about the tile.
    pub fn revert_to_memory(&mut self, pos: Pos) {
        let Some(tile) = self.memory.tiles.get(&pos).cloned() else { return };
        self.put_terrain(pos, Some(tile.ground.0));
        if !tile.is_locked {
            self.unlock(pos);
        }
    }
}

/// A map in which each tile that changed out of sight is as it was last seen.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    map: &'a Map,
    tiles: &'a BTreeMap<Pos, RememberedTile>,
}

impl<'a> Known<'a> {
    #[inline]
    pub fn terrain(self, pos: Pos) -> Option<&'a Terrain> {
        match self.tiles.get(&pos) {
            Some(tile) => Some(&tile.ground.0),
            None => self.map.terrain(pos).map(|terrain| &**terrain),
        }
    }

    /// The tiles whose ground may not be the one that the map was drawn with.
    pub fn changed_tiles(self) -> impl Iterator<Item = Pos> {
        self.map.tiles.altered.keys().chain(self.tiles.keys()).copied()
    }

    pub fn capabilities(self, pos: Pos) -> &'a [CapabilitySpec] {
        self.terrain(pos).map_or(&[], |terrain| &terrain.capabilities)
    }

    #[inline]
    pub fn tile_flags(self, pos: Pos) -> TileFlags {
        self.tiles.get(&pos).map_or_else(|| self.map.tile_flags(pos), RememberedTile::tile_flags)
    }

    /// As `tile_flags`, but a tile that was never seen passes for open ground.
    pub fn supposed_tile_flags(self, pos: Pos) -> TileFlags {
        let is_unseen = self.map.size().contains(pos) && !self.map.seen.contains(pos);
        if is_unseen { TileFlags::empty() } else { self.tile_flags(pos) }
    }

    #[inline]
    pub fn is_safe(self, pos: Pos) -> bool {
        !self.tile_flags(pos).intersects(TileFlags::UNSAFE)
    }

    #[inline]
    pub fn items_at(self, pos: Pos) -> &'a [GroundItem] {
        self.tiles.get(&pos).map_or_else(|| self.map.items_at(pos), |tile| &tile.items)
    }

    /// The items on tiles that have been seen, in reading order.
    pub fn items(self) -> impl Iterator<Item = (Pos, &'a GroundItem)> {
        let piles = self.in_order(self.map.items().map(|(pos, _)| pos));
        piles.flat_map(move |pos| self.items_at(pos).iter().map(move |item| (pos, item)))
    }

    /// As `Map::notable`, of the tiles that have been seen.
    pub fn notable(self, kind: TileFlags) -> impl Iterator<Item = Pos> {
        self.in_order(self.map.notable(kind))
            .filter(move |&pos| self.tile_flags(pos).intersects(kind))
    }

    /// Whoever is remembered on a seen tile, because they never move.
    pub fn fixture_at(self, pos: Pos) -> Option<&'a Actor> {
        match self.tiles.get(&pos) {
            Some(tile) => tile.fixture.as_ref(),
            None => {
                self.map.actor_at(pos).filter(|it| it.is_fixture && self.map.seen.contains(pos))
            }
        }
    }

    /// As `fixture_at`, for each tile within `radius` of `centre`.
    pub fn fixtures_near(self, centre: Pos, radius: i32) -> Vec<&'a Actor> {
        let actors = &self.map.actors;
        let mut tiles: Vec<Pos> = if actors.is_a_crowd() {
            (1..=radius).flat_map(|radius| centre.ring(radius)).collect()
        } else {
            let fixed = actors.iter().filter(|it| it.is_fixture).map(|it| it.pos);
            let rows = Pos::new(0, centre.y - radius)..Pos::new(0, centre.y + radius + 1);
            fixed.chain(self.tiles.range(rows).map(|(&pos, _)| pos)).collect()
        };
        tiles.retain(|pos| pos.distance(centre) <= radius.unsigned_abs());
        tiles.into_iter().filter_map(|pos| self.fixture_at(pos)).collect()
    }

    /// Whether the tile's ground or lock has changed since it was last seen.
    pub fn is_outdated(self, pos: Pos) -> bool {
        self.tiles.get(&pos).is_some_and(|tile| {
            tile.tile_flags() != self.map.tile_flags(pos)
                || self.map.terrain(pos).is_none_or(|now| **now != tile.ground.0)
        })
    }

    /// The seen ones among `tiles`, and all that are remembered otherwise, each once.
    fn in_order(self, tiles: impl Iterator<Item = Pos>) -> std::vec::IntoIter<Pos> {
        let seen = tiles.filter(|&pos| self.map.seen.contains(pos));
        let mut tiles: Vec<Pos> = seen.chain(self.tiles.keys().copied()).collect();
        tiles.sort();
        tiles.dedup();
        tiles.into_iter()
    }
}
