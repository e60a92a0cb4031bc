//! Follows safe ground, keys, gates, leaps and the story from a start, until nothing new turns up.
//!
//! Work is queued as `Step`s. One that needs an `Asset` is set aside, and tried again whenever the
//! holdings grow. A new way to move belongs in `walk`, and a new source of assets in `task`.

mod counters;
pub mod holdings;
mod people;
mod task;
mod tile;
mod walk;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashSet;
pub use task::{PlacedTask, Task};
pub use tile::is_exit;

use super::survey::{Atlas, Survey};
use crate::content::{
    Condition, CreatureId, Destination, FlagId, ItemId, Kind, MapId, Name, SkillId, Terrain,
    TerrainSpec,
};
use crate::engine::world::{EntranceId, Place};
use crate::grid::{BitGrid, Pos};
use holdings::{Asset, Holdings, can_expire};

enum Step {
    /// The player stands here.
    Stand(Place),
    /// The player is beside a tile with this terrain. A tile that changes is taken as both.
    Approach(Place, Arc<Terrain>),
    Try(PlacedTask),
}

/// What sort of player is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayerModel {
    /// Does everything in good time, and loses nothing.
    Lucky,
    /// Loses every item that can be lost, and delays everything that can be missed. Given a choice
    /// of delayed tasks or of answers, always takes the first, or always the last.
    Careless(End),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    First,
    Last,
}

impl End {
    fn of<T>(self, mut options: impl DoubleEndedIterator<Item = T>) -> Option<T> {
        if self == Self::First { options.next() } else { options.next_back() }
    }
}

/// How far the player has got on one map.
#[derive(Default)]
pub struct Progress {
    pub stood: BitGrid,
    /// Tiles that were stood on or beside.
    pub near: BitGrid,
    /// Tiles whose creatures come to the player across the void.
    pub lured: BitGrid,
    pub arrivals: BTreeSet<Pos>,
    /// Tiles from which the player can leave, or end the adventure.
    pub exits: Vec<Pos>,
    /// The ends of each leap that led somewhere new.
    pub leaps: Vec<[Pos; 2]>,
    /// Tiles beside something that could be leapt.
    edges: Vec<Pos>,
    /// How many of those each skill has been tried from.
    edges_tried: BTreeMap<SkillId, usize>,
}

/// The state of one search.
pub struct Search<'a> {
    pub atlas: &'a Atlas<'a>,
    pub holdings: Holdings,
    pub maps: BTreeMap<MapId, Progress>,
    /// Every map that was entered, including those that failed to load.
    pub entered: BTreeSet<MapId>,
    /// The flags that end the adventure.
    pub goals: Vec<FlagId>,
    /// Every asset that was really found, and not only lent.
    pub found: BTreeSet<Asset>,
    /// Where a careless player had each item that they lost.
    pub lost_items: BTreeMap<ItemId, Place>,
    /// Counts the useful things reached. If it grows after an obstacle is passed, the obstacle
    /// mattered.
    pub gains: usize,
    /// Counts the locks that were opened.
    pub opened: usize,
    /// Tiles that were not stood on, because a killer could strike there.
    pub risky_tiles: Vec<Place>,
    /// Trips that effects made, and from where.
    pub teleports: Vec<(Place, Destination)>,
    model: PlayerModel,
    steps: Vec<Step>,
    waiting: Vec<Step>,
    delayed: Vec<PlacedTask>,
    /// Whether the ground, or the ways to cross it, changed since the search last looked further.
    has_moved: bool,
    skills: BTreeSet<SkillId>,
    changes: FxHashSet<(Place, TerrainSpec)>,
    /// Changes to tiles that the player has not come near.
    far_changes: Vec<(Place, Arc<Terrain>)>,
    taken: FxHashSet<Destination>,
    met: FxHashSet<(Place, CreatureId)>,
    entrances: BTreeSet<EntranceId>,
    heard: people::Heard,
}

impl<'a> Search<'a> {
    pub fn from(atlas: &'a Atlas<'a>, start: MapId, model: PlayerModel) -> Self {
        let mut search = Self {
            atlas,
            holdings: Holdings::default(),
            maps: BTreeMap::new(),
            entered: BTreeSet::new(),
            goals: Vec::new(),
            found: BTreeSet::new(),
            lost_items: BTreeMap::new(),
            gains: 0,
            opened: 0,
            risky_tiles: Vec::new(),
            teleports: Vec::new(),
            model,
            steps: Vec::new(),
            waiting: Vec::new(),
            delayed: Vec::new(),
            has_moved: false,
            skills: BTreeSet::new(),
            changes: FxHashSet::default(),
            far_changes: Vec::new(),
            taken: FxHashSet::default(),
            met: FxHashSet::default(),
            entrances: BTreeSet::new(),
            heard: people::Heard::default(),
        };
        search.holdings.is_strict = model != PlayerModel::Lucky;
        let home = Destination { map: start, at: None };
        let rules = &atlas.definitions.rules;
        search.travel(home);
        if let Some(at) = atlas.landing(home) {
            // Nobody needs a way out of where they began.
            search.progress(start).exits.push(at.pos);
            let plan = search.survey(start).plan;
            let endings = rules.endings.iter().filter(|_| start == rules.start);
            search.goals = endings.copied().chain(plan.goal).collect();
            search.receive(at, &plan.kit);
            search.await_skills(at);
            search.await_quests(at);
        }
        search
    }

    /// Goes on until nothing new turns up without a leap, a lure or a risk.
    pub fn settle(&mut self) {
        while let Some(step) = self.steps.pop() {
            match step {
                Step::Stand(at) => self.spread(at),
                Step::Approach(at, terrain) => self.approach(at, &terrain),
                Step::Try(task) if self.holdings.is_strict && can_expire(&task.when, true) => {
                    self.delayed.push(task)
                }
                Step::Try(task) if self.holdings.allows(&task.when, true) => self.perform(task),
                Step::Try(_) => self.waiting.push(step),
            }
        }
    }

    /// Goes on until nothing new turns up without a risk.
    pub fn roam(&mut self) {
        loop {
            self.settle();
            if self.enter_rooms() {
                continue;
            } else if std::mem::take(&mut self.has_moved) {
                self.notice_changes();
                self.lure();
                self.leap();
            } else if let Some(task) = self.next_delayed() {
                self.perform(task);
            } else {
                return;
            }
        }
    }

    fn next_delayed(&mut self) -> Option<PlacedTask> {
        let PlayerModel::Careless(end) = self.model else { return None };
        let is_open = |nth: &usize| self.holdings.allows(&self.delayed[*nth].when, true);
        let nth = end.of((0..self.delayed.len()).filter(is_open))?;
        Some(self.delayed.remove(nth))
    }

    /// Stands on a tile even though a killer could strike it.
    pub fn take_risk(&mut self, at: Place) {
        self.steps.push(Step::Stand(at));
    }

    /// Holds an asset from now on, whether or not it was found.
    pub fn lend(&mut self, asset: Asset) {
        if self.holdings.add(asset) {
            self.steps.append(&mut self.waiting);
        }
    }

    fn gain(&mut self, asset: Asset) -> bool {
        self.lend(asset);
        self.found.insert(asset)
    }

    fn queue(&mut self, at: Place, task: Task) {
        self.queue_when(at, Condition::Always, task);
    }

    fn queue_when(&mut self, at: Place, when: Condition, kind: Task) {
        self.steps.push(Step::Try(PlacedTask { at, when, kind }));
    }

    /// The quests that are finished, and the leaps that are known.
    pub fn achievements(&self) -> BTreeSet<(Kind, Name)> {
        let quest = |asset: &Asset| match asset {
            Asset::Quest(quest) => Some((Kind::Quest, quest.cast())),
            _ => None,
        };
        let skills = self.skills.iter().map(|skill| (Kind::Skill, skill.cast()));
        self.found.iter().filter_map(quest).chain(skills).collect()
    }

    pub fn has_won(&self) -> bool {
        self.goals.iter().any(|&flag| self.holdings.has(Asset::Flag(flag)))
    }

    /// The tasks that were reached, but whose conditions do not hold.
    pub fn pending(&self) -> impl Iterator<Item = &PlacedTask> + Clone {
        let waiting = self.waiting.iter().filter_map(|step| match step {
            Step::Try(task) => Some(task),
            _ => None,
        });
        waiting.chain(&self.delayed)
    }

    /// The locks that were reached without their keys.
    pub fn shut_locks(&self) -> impl Iterator<Item = (Place, &Terrain, ItemId)> {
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
            self.gain(Asset::Visit(way.map));
            if let Some(at) = self.atlas.landing(way) {
                if is_new {
                    self.note_marks(way.map);
                }
                self.progress(at.map).arrivals.insert(at.pos);
                self.steps.push(Step::Stand(at));
            } else if is_new && self.atlas.definitions.knows(Kind::Map, way.map.cast()) {
                self.holdings.has_everything = true;
                self.steps.append(&mut self.waiting);
                ways.extend(self.atlas.ways_from(way.map));
            }
        }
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
            ..Progress::default()
        })
    }
}
