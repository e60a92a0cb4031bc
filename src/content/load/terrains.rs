//! What a map's tiles may come to be in play.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Definitions;
use crate::content::{CapabilitySpec, CreatureId, Effect, MapPlan, Terrain, Thing};
use crate::grid::Pos;

impl Definitions {
    /// Each terrain that is drawn, or that the story or a defeat may leave, with the first tile
    /// that has it or brings it about.
    pub fn possible_terrains(&self, plan: &MapPlan) -> Vec<(Pos, Arc<Terrain>)> {
        // Terrains are numbered as they first appear.
        let mut found: Vec<(Pos, Arc<Terrain>)> = Vec::new();
        for (pos, index) in plan.tiles.iter() {
            let Some(next) = plan.terrains.get(found.len()) else { break };
            if usize::from(index.0) == found.len() {
                found.push((pos, Arc::clone(next)));
            }
        }
        let mut known = FxHashSet::default();
        let mut left_by = |at: Pos, effects: &[Effect], found: &mut Vec<_>| {
            for effect in Effect::all(effects) {
                if let Effect::Become(spec) | Effect::Change(_, spec) = effect
                    && known.insert(spec.clone())
                {
                    found.push((at, Terrain::new(spec, &self.grounds[spec.ground]).into()));
                }
            }
        };
        let legacy = |kind: CreatureId| &self.creatures[kind].on_defeat;
        for placement in plan.everything_drawn() {
            match placement.thing {
                Thing::Creature(kind) => left_by(placement.at, legacy(kind), &mut found),
                Thing::Item(item, _) | Thing::Affixed(item, _) => {
                    left_by(placement.at, &self.items[item].effects, &mut found)
                }
            }
        }
        for entrance in &plan.on_enter {
            let room = entrance.room.and_then(|mark| plan.marked(mark).next());
            left_by(room.unwrap_or(plan.start), &entrance.effects, &mut found);
        }
        let mut searched = 0;
        while let Some((at, terrain)) = found.get(searched).cloned() {
            searched += 1;
            for capability in &terrain.capabilities {
                match capability {
                    CapabilitySpec::Touch(touch) => left_by(at, &touch.effects, &mut found),
                    CapabilitySpec::Search(search) => left_by(at, &search.effects, &mut found),
                    CapabilitySpec::Turns(turns) => {
                        left_by(at, &[Effect::Become(turns.into.clone())], &mut found)
                    }
                    CapabilitySpec::Spawner(of) => left_by(at, legacy(of.creature), &mut found),
                    _ => {}
                }
            }
        }
        found
    }
}
