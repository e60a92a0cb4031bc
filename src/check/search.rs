//! Follows safe ground, keys, gates and flags from a start, until nothing new turns up.
//!
//! Work waits as `Step`s. A step that needs an `Asset` is set aside, and tried again whenever the
//! holdings grow. A new way to move belongs in `spread`, a new source of assets in `meet` or
//! `apply`, and a new way between maps in `use_tile`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::finding::Spot;
use super::holdings::{Asset, Holdings};
use super::survey::{Atlas, Survey, spawners};
use crate::content::{
    CapabilitySpec, CreatureId, Destination, Effect, FlagId, ItemId, Kind, MapId, Placement, Side,
    Terrain, TerrainSpec, Thing, Traits,
};
use crate::grid::{BitGrid, Pos, flood};

/// What keeps a tile from being simply walked over.
const NOTABLE: Traits = Traits::UNSAFE.with(Traits::GATE).with(Traits::TICKS).with(Traits::TOUCHY);

enum Step {
    /// The player stands here.
    Stand(Spot),
    /// The player is beside a tile with this terrain. A tile that changes is taken as both.
    Approach(Spot, Arc<Terrain>),
    /// Its `nth` capability may answer a touch.
    Touch(Spot, Arc<Terrain>, usize),
}

/// How far the player has got on one map.
pub struct Progress {
    pub stood: BitGrid,
    /// Tiles that were stood on or beside.
    pub near: BitGrid,
    /// Tiles whose creatures come to the player across the void.
    pub lured: BitGrid,
    pub arrivals: BTreeSet<Pos>,
    /// Tiles from which the player can leave, or end the adventure.
    pub exits: Vec<Pos>,
}

pub struct Search<'a> {
    pub atlas: &'a Atlas<'a>,
    pub holdings: Holdings,
    pub maps: BTreeMap<MapId, Progress>,
    /// With those that could not be read.
    pub entered: BTreeSet<MapId>,
    /// The flag that ends the adventure.
    pub goal: Option<FlagId>,
    /// Every item that was come by, rather than lent.
    pub found: BTreeSet<ItemId>,
    /// Counts what was worth coming for, to tell whether getting past an obstacle mattered.
    pub gains: usize,
    /// Counts the locks that were opened.
    pub opened: usize,
    /// Tiles that were not stood on, because a killer could strike there.
    pub perils: Vec<Spot>,
    steps: Vec<Step>,
    waiting: Vec<Step>,
    changes: FxHashSet<(MapId, Pos, TerrainSpec)>,
    taken: FxHashSet<Destination>,
}

impl<'a> Search<'a> {
    pub fn from(atlas: &'a Atlas<'a>, start: MapId) -> Self {
        let mut search = Self {
            atlas,
            holdings: Holdings::default(),
            maps: BTreeMap::new(),
            entered: BTreeSet::new(),
            goal: None,
            found: BTreeSet::new(),
            gains: 0,
            opened: 0,
            perils: Vec::new(),
            steps: Vec::new(),
            waiting: Vec::new(),
            changes: FxHashSet::default(),
            taken: FxHashSet::default(),
        };
        let home = Destination { map: start, at: None };
        search.travel(home);
        if let Some(at) = atlas.landing(home) {
            // Nobody needs a way out of where they began.
            search.progress(start).exits.push(at.pos);
            let plan = search.survey(start).plan;
            search.goal = plan.goal;
            plan.kit.iter().filter(|it| it.amount > 0).for_each(|it| search.obtain(at, it.item));
        }
        search
    }

    /// Goes on until nothing new turns up.
    pub fn settle(&mut self) {
        while let Some(step) = self.steps.pop() {
            match step {
                Step::Stand(at) => self.spread(at),
                Step::Approach(at, terrain) => self.approach(at, &terrain),
                Step::Touch(at, terrain, nth) => self.touch(at, terrain, nth),
            }
        }
    }

    /// Stands on a tile in spite of its peril.
    pub fn brave(&mut self, at: Spot) {
        self.steps.push(Step::Stand(at));
    }

    /// Holds an asset from now on, whether or not it was found.
    pub fn lend(&mut self, asset: Asset) {
        if self.holdings.add(asset) {
            self.steps.append(&mut self.waiting);
        }
    }

    /// The locks that were come to without their keys.
    pub fn shut_locks(&self) -> impl Iterator<Item = (Spot, &Terrain, ItemId)> {
        self.waiting.iter().filter_map(|step| match step {
            Step::Approach(at, terrain) => Some((*at, &**terrain, terrain.lock()?.key)),
            _ => None,
        })
    }

    pub fn travel(&mut self, way: Destination) {
        let mut ways = vec![way];
        while let Some(way) = ways.pop() {
            if !self.taken.insert(way) {
                continue;
            }
            self.gains += 1;
            let is_new = self.entered.insert(way.map);
            if let Some(at) = self.atlas.landing(way) {
                self.progress(at.map).arrivals.insert(at.pos);
                self.steps.push(Step::Stand(at));
            } else if is_new && self.atlas.library.knows(Kind::Map, way.map.cast()) {
                self.holdings.is_boundless = true;
                self.steps.append(&mut self.waiting);
                ways.extend(self.atlas.ways_from(way.map));
            }
        }
    }

    /// Meets the creatures that can cross the void to the player. Returns whether there were any.
    pub fn lure(&mut self) -> bool {
        let (library, mut comers) = (self.atlas.library, Vec::new());
        let crosses = |kind: &CreatureId| {
            let def = &library.creatures[*kind];
            def.void_immune && !def.is_rooted()
        };
        for (&map, progress) in &mut self.maps {
            let survey = &self.atlas.surveys[&map];
            let is_open = |pos| !survey.traits(pos).any(Traits::barring(Side::Enemy));
            let mut range = None;
            for pos in survey.creature_sources().filter(|&pos| !progress.near.contains(pos)) {
                let spawned = survey.plan.terrain(pos).into_iter().flat_map(|it| spawners(it));
                let spawned = spawned.filter(|it| survey.is_live(it)).map(|it| it.creature);
                let kinds: Vec<_> =
                    spawned.chain(survey.creature_at(pos)).filter(crosses).collect();
                if kinds.is_empty() || progress.lured.contains(pos) {
                    continue;
                }
                let range = range.get_or_insert_with(|| {
                    let size = survey.plan.tiles.size();
                    let mut range = BitGrid::new(size);
                    let shore =
                        size.positions().filter(|&it| progress.near.contains(it) && is_open(it));
                    flood(&mut range, shore, is_open);
                    range
                });
                if pos
                    .within_reach()
                    .any(|tile| range.contains(tile) && (tile == pos || !is_open(pos)))
                {
                    progress.lured.insert(pos);
                    comers.extend(kinds.into_iter().map(|kind| (Spot { map, pos }, kind)));
                }
            }
        }
        comers.iter().for_each(|&(at, kind)| self.meet(at, kind));
        !comers.is_empty()
    }

    fn survey(&self, map: MapId) -> &'a Survey<'a> {
        &self.atlas.surveys[&map]
    }

    fn progress(&mut self, map: MapId) -> &mut Progress {
        let none = || BitGrid::new(self.atlas.surveys[&map].plan.tiles.size());
        self.maps.entry(map).or_insert_with(|| Progress {
            stood: none(),
            near: none(),
            lured: none(),
            arrivals: BTreeSet::new(),
            exits: Vec::new(),
        })
    }

    /// Walks from `from` over all the plain ground that is joined to it.
    fn spread(&mut self, from: Spot) {
        let (map, survey) = (from.map, self.survey(from.map));
        let progress = self.progress(map);
        let (mut walking, mut notable, mut furnished) = (vec![from.pos], Vec::new(), Vec::new());
        if progress.near.insert(from.pos) {
            notable.push(from.pos);
        }
        while let Some(pos) = walking.pop() {
            if !progress.stood.insert(pos) {
                continue;
            }
            furnished.extend_from_slice(survey.things_at(pos));
            for next in pos.neighbours() {
                if !progress.near.insert(next) {
                    continue;
                }
                let Some(terrain) = survey.plan.terrain(next) else { continue };
                let is_plain = !terrain.traits.any(NOTABLE) && survey.things_at(next).is_empty();
                if is_plain && !survey.perilous.contains(next) {
                    walking.push(next);
                } else {
                    notable.push(next);
                }
            }
        }
        for Placement { at: pos, thing } in furnished {
            if let Thing::Item(item, _) = thing {
                self.note_gain(Spot { map, pos });
                self.obtain(Spot { map, pos }, item);
            }
        }
        for pos in notable {
            let at = Spot { map, pos };
            if let Some(kind) = survey.creature_at(pos) {
                self.note_gain(at);
                self.meet(at, kind);
            }
            if let Some(terrain) = survey.plan.terrain(pos) {
                self.approach(at, terrain);
            }
        }
    }

    /// What lies within a killer's reach is bait, and nobody has to take it.
    fn note_gain(&mut self, at: Spot) {
        self.gains += usize::from(!self.survey(at.map).perilous.contains(at.pos));
    }

    fn approach(&mut self, at: Spot, terrain: &Arc<Terrain>) {
        let survey = self.survey(at.map);
        let is_shut = terrain.lock().is_some_and(|lock| !self.holdings.has(Asset::Item(lock.key)));
        for spawner in spawners(terrain).filter(|it| survey.is_live(it)) {
            if survey.room_for(spawner, at.pos).next().is_some() {
                self.meet(at, spawner.creature);
            }
        }
        let is_solid = terrain.traits.any(Traits::SOLID);
        let is_open = !is_shut && !is_solid && !survey.is_barred(at.pos);
        if terrain.traits.any(Traits::TOUCHY) && (is_solid || is_open) {
            self.note_gain(at);
            let touches = 0..terrain.capabilities.len();
            self.steps.extend(touches.map(|nth| Step::Touch(at, Arc::clone(terrain), nth)));
        }
        if is_shut {
            return self.waiting.push(Step::Approach(at, Arc::clone(terrain)));
        }
        self.opened += usize::from(terrain.lock().is_some() && !terrain.leads_nowhere());
        self.use_tile(at, terrain);
        if is_open && !terrain.traits.any(Traits::DEADLY) {
            if survey.perilous.contains(at.pos) {
                self.perils.push(at);
            } else {
                self.steps.push(Step::Stand(at));
            }
        }
    }

    fn use_tile(&mut self, at: Spot, terrain: &Terrain) {
        if is_exit(terrain) {
            self.gains += 1;
            self.progress(at.map).exits.push(at.pos);
        }
        terrain.destinations().for_each(|way| self.travel(way));
    }

    fn touch(&mut self, at: Spot, terrain: Arc<Terrain>, nth: usize) {
        let CapabilitySpec::Touch(touch) = &terrain.capabilities[nth] else { return };
        let gives_way = |earlier: &CapabilitySpec| match earlier {
            CapabilitySpec::Touch(earlier) => self.holdings.allows(&earlier.when, false),
            _ => true,
        };
        if self.holdings.allows(&touch.when, true)
            && terrain.capabilities[..nth].iter().all(gives_way)
        {
            self.apply(at, &touch.effects);
        } else {
            self.waiting.push(Step::Touch(at, terrain, nth));
        }
    }

    /// Any enemy can be beaten, and any price paid.
    fn meet(&mut self, at: Spot, kind: CreatureId) {
        let library = self.atlas.library;
        let def = &library.creatures[kind];
        if def.side != Side::Enemy {
            return library.shops[kind].sells.iter().for_each(|offer| self.obtain(at, offer.item));
        }
        let drops = def.drops.iter().filter(|drop| drop.chance.percent() > 0);
        let runes = (def.runes.0 > 0).then_some(library.rules.currency);
        drops.map(|drop| drop.item).chain(runes).for_each(|item| self.obtain(at, item));
        self.apply(at, &def.on_defeat);
    }

    fn obtain(&mut self, at: Spot, item: ItemId) {
        if self.found.insert(item) {
            self.lend(Asset::Item(item));
            let def = &self.atlas.library.items[item];
            self.apply(at, def.effects_at(0));
            self.apply(at, def.effects_at(1));
        }
    }

    fn apply(&mut self, at: Spot, effects: &[Effect]) {
        for effect in effects {
            match effect {
                Effect::Give(gift) if gift.amount > 0 => self.obtain(at, gift.item),
                Effect::SetFlag(flag) => {
                    self.gains += usize::from(!self.holdings.has(Asset::Flag(*flag)));
                    self.lend(Asset::Flag(*flag));
                    if self.goal == Some(*flag) {
                        self.progress(at.map).exits.push(at.pos);
                    }
                }
                Effect::Become(spec) if self.changes.insert((at.map, at.pos, spec.clone())) => {
                    let terrain = Terrain::new(spec, &self.atlas.library.grounds[spec.ground]);
                    self.steps.push(Step::Approach(at, terrain.into()));
                }
                _ => {}
            }
        }
    }
}

/// Whether the player can leave by it.
pub fn is_exit(terrain: &Terrain) -> bool {
    terrain.traits.any(Traits::SHRINE) || terrain.destinations().next().is_some()
}
