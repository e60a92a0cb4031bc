//! What the bot remembers, beyond the map that the game remembers for any player.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{
    CapabilitySpec, CreatureId, GroundId, ItemId, LineId, MapId, Side, TileFlags,
};
use crate::engine::action::Command;
use crate::engine::rules::View;
use crate::engine::rules::item::trade;
use crate::engine::world::{ActorId, Event, EventKind, Place};
use crate::grid::{BitGrid, Pos};

/// Tiles with these flags are remembered as points of interest.
const OF_NOTE: TileFlags =
    TileFlags::TOUCHABLE.union(TileFlags::LANDMARK).union(TileFlags::BED).union(TileFlags::LOCKED);

#[derive(Default)]
pub struct Notes {
    pub maps: BTreeMap<MapId, MapNotes>,
    /// The map that it found last.
    pub newest: Option<MapId>,
    /// Commands given so far.
    pub clock: u32,
    /// Grows whenever a flag is set or a quest moves on.
    pub story: usize,
    /// The enemies in sight, nearest first.
    pub foes: Vec<ActorId>,
    /// Whether a new place or creature of note has just come into sight.
    pub has_news: bool,
    /// Kinds that have been seen to strike from afar.
    pub shooters: BTreeSet<CreatureId>,
    /// What each shop had at the last visit.
    pub wares: BTreeMap<CreatureId, Vec<ItemId>>,
    /// Shops that have been seen since a boss last fell, which is when their shelves change.
    pub browsed: BTreeSet<CreatureId>,
    pub greeted: BTreeSet<CreatureId>,
    /// Books and the like, which are worth one use.
    pub read: BTreeSet<ItemId>,
    /// How often each question has been answered since the story last moved.
    pub answered: BTreeMap<(CreatureId, LineId), usize>,
    /// Tiles that took the player to another map at a touch.
    pub portals: BTreeMap<MapId, Place>,
}

/// The notes on one map.
#[derive(Default)]
pub struct MapNotes {
    /// The tiles seen since the bot last started to search everywhere again.
    pub swept: BitGrid,
    pub points_of_interest: BTreeSet<Pos>,
    pub water: BTreeSet<Pos>,
    /// Each enemy, where it was last seen.
    pub foes: BTreeMap<ActorId, (CreatureId, Pos)>,
    /// Its spawners, and what each brings forth.
    pub spawners: BTreeMap<Pos, CreatureId>,
    /// How many items it has taken near spawners. They never run out, so it keeps to a limit.
    pub farmed: u32,
    /// The ground on which it first arrived, which may be a road.
    pub road: Option<GroundId>,
    pub touched: BTreeSet<Pos>,
    /// Commands spent on waiting for a key to drop.
    pub hunted: u32,
}

impl Notes {
    pub fn map_mut(&mut self, map: MapId) -> &mut MapNotes {
        self.maps.entry(map).or_default()
    }

    pub fn look(&mut self, view: View<'_>) {
        let world = view.world;
        let map = &view.world.map;
        let story = world.flags.len() + world.quests.values().map(|done| done + 1).sum::<usize>();
        if std::mem::replace(&mut self.story, story) != story {
            self.answered.clear();
        }
        let map_notes = self.maps.entry(map.id).or_insert_with(|| MapNotes {
            swept: BitGrid::new(map.size()),
            road: map.terrain(world.player().pos).map(|it| it.ground),
            ..MapNotes::default()
        });
        self.foes.clear();
        map_notes.foes.retain(|&id, &mut (_, pos)| {
            !world.sees(pos)
                || map.actors.get(id).is_some_and(|it| it.is_hostile() && world.sees(it.pos))
        });
        for pos in world.sight.positions() {
            let is_new = map_notes.swept.insert(pos);
            if is_new
                || map.tile_flags(pos).intersects(OF_NOTE)
                    && !map_notes.points_of_interest.contains(&pos)
            {
                self.has_news |= map_notes.note(view, pos);
            }
            match map.actor_at(pos) {
                Some(foe) if foe.is_hostile() => {
                    self.has_news |= map_notes.foes.insert(foe.id, (foe.kind, pos)).is_none();
                    self.foes.push(foe.id);
                }
                Some(other) => {
                    self.has_news |= is_new && other.side == Side::Neutral;
                    map_notes.foes.remove(&other.id);
                }
                None => {}
            }
        }
        let me = world.player();
        self.foes.sort_by_key(|&id| map.actors[id].pos.distance(me.pos));
        for (merchant, shop) in trade::merchants(view, me) {
            if self.browsed.insert(merchant.kind) {
                let wares = trade::wares(view, shop).into_iter().map(|offer| offer.item);
                self.wares.insert(merchant.kind, wares.collect());
            }
        }
    }

    /// `from` is where the player stood when they gave the command.
    pub fn learn(&mut self, view: View<'_>, from: Place, command: Command, events: &[Event]) {
        self.clock += 1;
        let is_battle = view.world.battle.is_some();
        for event in events.iter().filter(|event| event.message.is_some()) {
            if let EventKind::Death { kind, .. } | EventKind::Calm { kind, .. } = event.what
                && view.content.creatures[kind].boss
                && view.world.run.is_none()
            {
                self.browsed.clear();
            }
            match event.what {
                EventKind::Attack { by, at, from, .. } if !is_battle && at.distance(from) > 2 => {
                    self.shooters.insert(by);
                }
                EventKind::Say { by, .. } => _ = self.greeted.insert(by),
                EventKind::Use { item, .. } => _ = self.read.insert(item),
                EventKind::Death { x, y, is_player: false, .. } => {
                    self.map_mut(from.map)
                        .foes
                        .retain(|_, (_, pos)| pos.distance(Pos::new(x, y)) > 1);
                }
                EventKind::Take { .. } => {
                    let map_notes = self.map_mut(from.map);
                    map_notes.farmed += u32::from(map_notes.is_near_a_spawner(from.pos));
                }
                EventKind::Travel { to } if let Command::Move(way) = command => {
                    self.portals.insert(to, Place { pos: from.pos.step(way), ..from });
                }
                _ => {}
            }
        }
    }

    /// Forgets what has been tried, so as to try it all again.
    pub fn start_afresh(&mut self, view: View<'_>) {
        self.greeted.clear();
        self.sweep_again(view);
        for map_notes in self.maps.values_mut() {
            map_notes.hunted = 0;
            map_notes.touched.clear();
        }
    }

    pub fn sweep_again(&mut self, view: View<'_>) {
        for (&id, map_notes) in &mut self.maps {
            map_notes.swept =
                BitGrid::new(view.world.map_by_id(id).map(|map| map.size()).unwrap_or_default());
        }
    }
}

impl MapNotes {
    /// Whether a spawner would replace one of this kind, so that it is not worth hunting down.
    pub fn spawns(&self, kind: CreatureId) -> bool {
        self.spawners.values().any(|&it| it == kind)
    }

    pub fn is_near_a_spawner(&self, pos: Pos) -> bool {
        self.spawners.keys().any(|spawner| spawner.distance(pos) <= 8)
    }

    /// Returns whether the tile is worth a change of plan.
    fn note(&mut self, view: View<'_>, pos: Pos) -> bool {
        let map = &view.world.map;
        for capability in map.capabilities(pos) {
            match capability {
                CapabilitySpec::Drinkable(water) if water.hp > 0 => _ = self.water.insert(pos),
                CapabilitySpec::Spawner(spawner) => _ = self.spawners.insert(pos, spawner.creature),
                _ => {}
            }
        }
        let tile_flags = map.tile_flags(pos);
        tile_flags.intersects(OF_NOTE) && self.points_of_interest.insert(pos)
            || tile_flags.intersects(TileFlags::GATE)
    }
}
