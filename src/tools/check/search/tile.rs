//! What the search does at a tile that it has reached.

use std::sync::Arc;

use super::holdings::Asset;
use super::task::{never, unless};
use super::{Search, Step, Task};
use crate::content::{CapabilitySpec, Condition, Effect, MapId, Terrain, TerrainSpec, TileFlags};
use crate::engine::world::{EntranceId, Place};
use crate::grid::Pos;
use crate::tools::check::survey::spawners;

impl Search<'_> {
    pub(super) fn approach(&mut self, at: Place, terrain: &Arc<Terrain>) {
        let survey = self.survey(at.map);
        let is_shut = terrain.lock().is_some_and(|lock| !self.holdings.has(Asset::Item(lock.key)));
        for spawner in spawners(terrain).filter(|it| survey.is_live(it)) {
            if survey.room_for(spawner, at.pos).next().is_some() {
                self.meet(at, spawner.creature, &Condition::Always);
            }
        }
        let is_solid = terrain.tile_flags.intersects(TileFlags::SOLID);
        let is_open = !is_shut && !is_solid && !survey.is_barred(at.pos);
        if terrain.tile_flags.intersects(TileFlags::TOUCHABLE) && (is_solid || is_open) {
            self.touch(at, terrain);
        }
        self.watch(at, terrain);
        if is_shut {
            return self.waiting.push(Step::Approach(at, Arc::clone(terrain)));
        }
        self.opened += usize::from(terrain.lock().is_some() && !terrain.leads_nowhere());
        self.use_gates(at, terrain);
        if is_open && !terrain.tile_flags.intersects(TileFlags::DEADLY) && !always_loses(terrain) {
            match survey.conditional_actor_at(at.pos).filter(|&(kind, _)| survey.bars(kind)) {
                Some((_, there)) => {
                    self.queue_when(at, Condition::Not(there.clone().into()), Task::Pass)
                }
                None => self.step_onto(at),
            }
        }
    }

    pub(super) fn step_onto(&mut self, at: Place) {
        if self.survey(at.map).risky.contains(at.pos) {
            self.risky_tiles.push(at);
        } else {
            self.steps.push(Step::Stand(at));
        }
    }

    fn use_gates(&mut self, at: Place, terrain: &Terrain) {
        if terrain.tile_flags.intersects(TileFlags::SHRINE) {
            self.note_exit(at);
        }
        for capability in &terrain.capabilities {
            if let CapabilitySpec::Gate(gate) = capability {
                for &way in gate.to.iter() {
                    self.queue_when(at, gate.when.clone(), Task::Travel(way));
                }
            }
        }
    }

    fn touch(&mut self, at: Place, terrain: &Terrain) {
        self.note_gain(at);
        let mut earlier = Vec::new();
        for capability in &terrain.capabilities {
            match capability {
                CapabilitySpec::Touch(touch) => {
                    let when = unless(&earlier, &touch.when);
                    let again = if touch.once { never() } else { when.clone() };
                    self.queue_when(at, when, Task::Apply(touch.effects.clone(), again));
                    earlier.extend((!touch.once).then_some(&touch.when));
                }
                CapabilitySpec::Chest(chest) => {
                    self.receive(at, chest.holds.gifts());
                    self.alter(at, &TerrainSpec { ground: chest.leaves, capabilities: Vec::new() });
                }
                _ => {}
            }
        }
    }

    /// Queues the search of a landmark, and any change that the story makes to the tile.
    fn watch(&mut self, at: Place, terrain: &Terrain) {
        for capability in &terrain.capabilities {
            match capability {
                CapabilitySpec::Search(it) => {
                    self.note_gain(at);
                    self.queue_when(at, it.when.clone(), Task::Apply(it.effects.clone(), never()));
                }
                CapabilitySpec::Turns(it) => {
                    self.queue_when(at, it.when.clone(), Task::Turn(it.into.clone()))
                }
                _ => {}
            }
        }
    }

    /// Queues the `on_enter` of each map and room that has newly been stood in. Returns whether
    /// there was any.
    pub(super) fn enter_rooms(&mut self) -> bool {
        let mut entered = Vec::new();
        for (&map, progress) in &self.maps {
            let plan = self.survey(map).plan;
            for (nth, entrance) in plan.on_enter.iter().enumerate() {
                if self.entrances.contains(&EntranceId { map, nth }) {
                    continue;
                }
                let first_tile = match entrance.room {
                    None => progress.arrivals.first().copied(),
                    Some(mark) => plan.room(mark).and_then(|(from, to)| {
                        let row = |y| (from.x..=to.x).map(move |x| Pos::new(x, y));
                        (from.y..=to.y).flat_map(row).find(|&pos| progress.stood.contains(pos))
                    }),
                };
                entered.extend(first_tile.map(|pos| (Place { map, pos }, nth, entrance)));
            }
        }
        for &(at, nth, entrance) in &entered {
            self.entrances.insert(EntranceId { map: at.map, nth });
            let again = if entrance.once { never() } else { entrance.when.clone() };
            let task = Task::Apply(entrance.effects.clone(), again);
            self.queue_when(at, entrance.when.clone(), task);
        }
        !entered.is_empty()
    }

    pub(super) fn alter(&mut self, at: Place, spec: &TerrainSpec) {
        if !self.changes.insert((at, spec.clone())) {
            return;
        }
        let marks = self.survey(at.map).plan.marks.iter().filter(|(_, pos)| *pos == at.pos);
        for &(mark, _) in marks {
            self.gain(Asset::Ground(mark, spec.ground));
        }
        let terrain = Terrain::new(spec, &self.atlas.definitions.grounds[spec.ground]);
        self.far_changes.push((at, terrain.into()));
        self.notice_changes();
    }

    /// Counts the ground at each of a map's marks, as it was drawn.
    pub(super) fn note_marks(&mut self, map: MapId) {
        let plan = self.survey(map).plan;
        let drawn = |&(mark, pos)| Some(Asset::Ground(mark, plan.terrain(pos)?.ground));
        for asset in plan.marks.iter().filter_map(drawn) {
            self.gain(asset);
        }
    }

    /// Anything in a killer's reach is optional bait, so it does not count as a gain.
    pub(super) fn note_gain(&mut self, at: Place) {
        self.gains += usize::from(!self.survey(at.map).risky.contains(at.pos));
    }

    pub(super) fn note_exit(&mut self, at: Place) {
        self.gains += 1;
        self.maps.entry(at.map).and_modify(|progress| progress.exits.push(at.pos));
    }
}

/// Whether a step onto it is sure to lose the game.
fn always_loses(terrain: &Terrain) -> bool {
    let first = terrain.capabilities.iter().find_map(|capability| match capability {
        CapabilitySpec::Touch(touch) => Some(touch),
        _ => None,
    });
    first.is_some_and(|it| it.when == Condition::Always && it.effects.contains(&Effect::Lose))
}

/// Whether the player can leave by it.
pub fn is_exit(terrain: &Terrain) -> bool {
    terrain.tile_flags.intersects(TileFlags::SHRINE) || terrain.destinations().next().is_some()
}
