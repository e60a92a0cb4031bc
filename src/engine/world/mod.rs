//! All the state of a game, as serde data.

mod actor;
mod battle;
mod dice;
mod event;
mod growth;
mod layout;
mod map;
mod mechanisms;
mod notice;
mod pack;
mod party;
mod roll_sequence;
mod roster;
mod run;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use actor::{ActiveStatus, Actor, ActorId, Meter, Origin, Site, Target, Usage, WindUp};
pub use battle::{Battle, Fighter, Rank, RankField};
pub use dice::{Dice, Graded, Roll};
pub use event::{BattlePhase, Event, EventKind, Manner, Message, QuestNews, Source, Tone};
pub use growth::{Growth, Lesson, LevelReward, Mastery, Stance, Training};
pub use layout::{Layout, Places, Tag};
pub use map::{Field, GroundItem, Known, Map, Memory, Provenance, StoredMap};
pub use mechanisms::{EntranceId, Mechanisms, OneOff, RunningTimer};
pub use notice::{
    FightNotice, ItemNotice, Notice, PartyNotice, Pool, RestGain, RunNotice, Shortfall,
};
pub use pack::{Pack, Stack};
pub use party::Party;
pub use roll_sequence::Probability;
use roll_sequence::RollSequence;
pub use run::{OfferState, Offering, Run, RunSetup};
use serde::{Deserialize, Serialize};

use crate::content::{
    CreatureId, FieldId, FlagId, GroundId, LineId, MapId, PhaseId, QuestId, Runes, StatusId, Ticks,
    TileFlags,
};
use crate::grid::{Direction, FieldOfView, Pos};
use crate::mapgen::Plans;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    pub seed: u64,
    /// Turns completed.
    pub turn: Turn,
    /// How much of the present turn has passed.
    pub clock: Ticks,
    /// The player's map, the only one that runs.
    pub map: Map,
    /// The other maps that have been visited. A copy of the world shares them.
    pub elsewhere: Arc<BTreeMap<MapId, Map>>,
    /// Where the player wakes after a death.
    pub home: Place,
    /// The last tile on which the player could have lived.
    pub last_safe: Pos,
    pub wallet: Runes,
    pub deaths: u32,
    /// Set from the player's fall until they wake. Under permadeath they never do.
    pub fallen: Option<Cause>,
    pub has_won: bool,
    /// The story has ended the game, and not well.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_lost: bool,
    pub permadeath: bool,
    /// The maps whose shrines are lit, in the order of lighting.
    pub lit: Vec<MapId>,
    pub flags: BTreeSet<FlagId>,
    #[serde(default, skip_serializing_if = "Mechanisms::is_empty")]
    pub mechanisms: Mechanisms,
    pub cheats: Cheats,
    pub last_born: ActorId,
    pub party: Party,
    pub stash: Pack,
    #[serde(default)]
    pub layout: Layout,
    pub battle: Option<Battle>,
    /// `None` in the campaign, and in any other game that is not of a mode.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<Run>,
    pub question: Option<Question>,
    /// How many steps are done, of each quest that has begun. The reward counts as one more.
    pub quests: BTreeMap<QuestId, usize>,
    /// The turn on which each quest began. Older saves lack it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub quests_begun: BTreeMap<QuestId, Turn>,
    /// How many have been defeated, of each kind that has been met.
    pub bestiary: BTreeMap<CreatureId, u32>,
    /// How many of each kind were killed that had been spawned or summoned.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub spawn_kills: BTreeMap<CreatureId, u32>,
    /// The spawns that were killed on maps with an avenger, since the last hunt.
    #[serde(default)]
    pub unrest: u32,
    /// When the avengers' hunt ends.
    #[serde(default)]
    pub calm_at: Turn,
    /// Where a raised lantern points.
    pub beam: Option<Direction>,
    /// Commands of the player's that took time.
    pub moves: u64,
    /// Whether the player's current action is silent, as waiting and guarding are.
    #[serde(skip)]
    pub is_quiet: bool,
    #[serde(skip)]
    pub nesting: Nesting,
    /// Set when the ground or a field has changed what can be seen.
    #[serde(skip)]
    pub is_sight_stale: bool,
    /// Where an effect takes the player, once the present command, or the battle, is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bound_for: Option<Place>,
    /// What the player sees. Sight is symmetric, so it is also who sees the player.
    #[serde(skip)]
    pub sight: FieldOfView,
    /// The maps' plans. They follow from the seed and the content, so they are not saved here.
    #[serde(skip)]
    pub plans: Plans,
}

impl World {
    /// A new game's world. The player is on `map` already.
    pub fn new(seed: u64, map: Map, last_born: ActorId) -> Self {
        let start = map.plan().start;
        Self {
            seed,
            turn: Turn(0),
            clock: Ticks::FREE,
            home: Place { map: map.id, pos: start },
            last_safe: start,
            map,
            elsewhere: Arc::default(),
            wallet: Runes::NONE,
            deaths: 0,
            fallen: None,
            has_won: false,
            has_lost: false,
            permadeath: false,
            lit: Vec::new(),
            flags: BTreeSet::new(),
            mechanisms: Mechanisms::default(),
            cheats: Cheats::default(),
            last_born,
            party: Party::default(),
            stash: Pack::default(),
            layout: Layout::default(),
            battle: None,
            run: None,
            question: None,
            quests: BTreeMap::new(),
            quests_begun: BTreeMap::new(),
            bestiary: BTreeMap::new(),
            spawn_kills: BTreeMap::new(),
            unrest: 0,
            calm_at: Turn(0),
            beam: None,
            moves: 0,
            is_quiet: false,
            nesting: Nesting::default(),
            is_sight_stale: false,
            bound_for: None,
            sight: FieldOfView::default(),
            plans: Plans::default(),
        }
    }

    /// Someone on the player's map, or a henchman who is not.
    pub fn anyone(&self, id: ActorId) -> Option<&Actor> {
        self.map.actors.get(id).or_else(|| self.party.offstage.iter().find(|actor| actor.id == id))
    }

    /// The fallen too, who have no HP.
    pub fn henchmen(&self) -> impl Iterator<Item = &Actor> {
        self.party.members.iter().filter_map(|&id| self.anyone(id))
    }

    /// The player, and the henchmen who stand on the map.
    pub fn company(&self) -> impl Iterator<Item = &Actor> {
        let henchmen = self.party.members.iter().filter_map(|&id| self.map.actors.get(id));
        std::iter::once(self.player()).chain(henchmen)
    }

    /// The player and every henchman, wherever they are.
    pub fn each_of_party(&mut self, mut change: impl FnMut(&mut Actor)) {
        for &id in [ActorId::PLAYER].iter().chain(&self.party.members) {
            let offstage = self.party.offstage.iter_mut().find(|actor| actor.id == id);
            if let Some(actor) = self.map.actors.get_mut(id).or(offstage) {
                change(actor);
            }
        }
    }

    #[inline]
    pub fn player(&self) -> &Actor {
        &self.map.actors[ActorId::PLAYER]
    }

    pub fn player_mut(&mut self) -> &mut Actor {
        &mut self.map.actors[ActorId::PLAYER]
    }

    /// Whether nothing more happens: for good, or until the player wakes.
    #[inline]
    pub fn has_stopped(&self) -> bool {
        self.fallen.is_some() || self.has_won || self.has_lost
    }

    pub fn next_id(&mut self) -> ActorId {
        self.last_born = self.last_born.next();
        self.last_born
    }

    pub fn map_by_id(&self, id: MapId) -> Option<&Map> {
        if id == self.map.id { Some(&self.map) } else { self.elsewhere.get(&id) }
    }

    pub fn maps_mut(&mut self) -> impl Iterator<Item = &mut Map> {
        std::iter::once(&mut self.map).chain(Arc::make_mut(&mut self.elsewhere).values_mut())
    }

    /// Takes the player's memory out of each map, to be put back once the maps are rebuilt.
    pub fn take_memories(&mut self) -> BTreeMap<MapId, Memory> {
        self.maps_mut().map(|map| (map.id, std::mem::take(&mut map.memory))).collect()
    }

    pub fn recall(&mut self, mut memories: BTreeMap<MapId, Memory>) {
        for map in self.maps_mut() {
            map.recall(memories.remove(&map.id).unwrap_or_default());
        }
    }

    pub fn elsewhere_mut(&mut self) -> &mut BTreeMap<MapId, Map> {
        Arc::make_mut(&mut self.elsewhere)
    }

    /// Removes everyone but the party. A forecast does this after a trip to another map.
    pub fn forget_all_but_the_party(&mut self) {
        let mut party: Vec<&Actor> = self.company().collect();
        party.sort_by_key(|actor| actor.id);
        self.map = self.map.with_only(party, |_| false);
    }

    /// A copy for trying commands on, without the creatures and items that are out of sight. Those
    /// who never move are remembered. It is quick to copy again, however large the map is.
    pub fn in_sight(&self) -> Self {
        self.in_sight_with(Vec::new())
    }

    /// The same, as if `others` were in sight too.
    pub fn in_sight_with<'a>(&'a self, others: Vec<&'a Actor>) -> Self {
        const FARTHEST_LEAP: i32 = 7;
        let fighters = self.battle.iter().flat_map(|battle| &battle.fighters);
        let mut known: Vec<&Actor> = self.actors_in_view();
        known.extend(others);
        known.extend(self.company());
        let fixtures = self.map.known().fixtures_near(self.player().pos, FARTHEST_LEAP);
        known.extend(fixtures.into_iter().filter(|it| !self.sees(it.pos)));
        known.extend(fighters.filter_map(|fighter| self.map.actors.get(fighter.id)));
        known.sort_by_key(|actor| actor.id);
        known.dedup_by_key(|actor| actor.id);
        // Someone else may since have come onto the tile of one who is remembered.
        let is_remembered = |actor: &Actor| self.map.occupant(actor.pos) != Some(actor.id);
        let taken = Vec::from_iter(known.iter().filter(|it| !is_remembered(it)).map(|it| it.pos));
        known.retain(|it| !is_remembered(it) || !taken.contains(&it.pos));
        Self {
            map: self.map.with_only(known, |pos| self.sees(pos)),
            elsewhere: self.elsewhere.clone(),
            lit: self.lit.clone(),
            flags: self.flags.clone(),
            mechanisms: self.mechanisms.clone(),
            party: self.party.clone(),
            stash: self.stash.clone(),
            layout: Layout::default(),
            battle: self.battle.clone(),
            run: self.run.clone(),
            quests: self.quests.clone(),
            quests_begun: BTreeMap::new(),
            bestiary: self.bestiary.clone(),
            spawn_kills: self.spawn_kills.clone(),
            sight: self.sight.clone(),
            plans: self.plans.clone(),
            nesting: Nesting::default(),
            ..*self
        }
    }

    #[inline]
    pub fn sees(&self, pos: Pos) -> bool {
        self.sight.contains(pos)
    }

    pub fn sees_a_foe(&self) -> bool {
        self.actors_in_view().into_iter().any(Actor::is_hostile)
    }

    /// The others in sight, nearest first.
    pub fn actors_in_view(&self) -> Vec<&Actor> {
        let here = self.player().pos;
        let mut actors: Vec<&Actor> = if !self.map.actors.is_a_crowd() {
            self.map.actors.iter().filter(|actor| self.sees(actor.pos)).collect()
        } else {
            self.sight.positions().filter_map(|pos| self.map.actor_at(pos)).collect()
        };
        actors.retain(|actor| actor.pos != here);
        actors.sort_by_key(|actor| (actor.pos.distance(here), actor.pos));
        actors
    }

    /// To be called when the player has moved or the ground has changed. On a dark map, only the
    /// tiles that `is_lit` are seen.
    pub fn look_around(&mut self, radius: u8, is_lit: impl Fn(Pos) -> bool) {
        let origin = self.player().pos;
        if !self.map.tile_flags(origin).intersects(TileFlags::DEADLY) {
            self.last_safe = origin;
        }
        self.map.reveal(&mut self.sight, origin, radius, is_lit);
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Turn(pub u64);

impl Turn {
    pub fn after(self, turns: u64) -> Self {
        Self(self.0.saturating_add(turns))
    }

    pub fn until(self, later: Self) -> u64 {
        later.0.saturating_sub(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place {
    pub map: MapId,
    pub pos: Pos,
}

/// A line whose choices are open. Any other command walks away from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub speaker: CreatureId,
    pub line: LineId,
    /// The tile that asked it.
    pub at: Pos,
}

/// What someone died of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cause {
    Creature(CreatureId),
    /// Ground that swallows whoever ends a move on it.
    Ground(GroundId),
    /// Ground that wounds.
    Trap(GroundId),
    Field(FieldId),
    Ailment(StatusId),
    OwnBlow,
    Decree,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Cheats {
    /// Whether any `debug` command was ever used.
    pub used: bool,
    pub god: bool,
    pub endless: bool,
    /// Weather that the map's own climate does not have, held on every map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weather: Option<PhaseId>,
}

/// How much the effects of the present action have led to.
#[derive(Clone, Debug, Default)]
pub struct Nesting {
    pub count: u16,
    pub depth: u8,
    /// The triggers that are running now: each one's holder and address.
    pub triggers: Vec<(ActorId, usize)>,
}
