//! Generates the levels of dungeons and of runs. The same content, seed and id always give the same level.

mod floorplan;
mod lay;
pub mod layout;
pub mod run;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

pub use floorplan::{Floorplan, Floorplans};
use layout::{Blueprint, Dice, Flaw, VaultShape};
use run::{RunLevel, Sign};

use crate::content::{Definitions, Kind, LoadError, MapId, MapPlan, Name, Part, Recipe, VaultId};

/// The levels of one game that have been generated so far. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Plans(Arc<Mutex<BTreeMap<PlanKey, Arc<MapPlan>>>>);

/// A level of a run depends on the sign of the stair that leads to it.
type PlanKey = (MapId, Option<Sign>);

impl Plans {
    /// With these levels as they were, whatever the content would generate today.
    pub fn keeping(
        content: &Definitions,
        floorplans: &Floorplans,
        run: Option<RunLevel<'_>>,
    ) -> Self {
        let plans = floorplans.iter().filter_map(|(&id, floorplan)| {
            let (sign, blank) = match run.filter(|level| level.id() == id) {
                Some(level) => (level.sign, level.blank_plan()),
                None => (None, content.recipe(id)?.blank_plan()),
            };
            Some(((id, sign), Arc::new(floorplan.to_plan(content, blank))))
        });
        Self(Arc::new(Mutex::new(plans.collect())))
    }

    /// The plan of any map, drawn or generated. Every call must give the same content and seed.
    pub fn get(
        &self,
        content: &Definitions,
        seed: u64,
        id: MapId,
    ) -> Result<Arc<MapPlan>, LoadError> {
        let Some(recipe) = content.recipe(id) else { return content.map(id).cloned() };
        self.known_or((id, None), || Ok(generate(content, recipe, seed)?.plan))
    }

    /// Every call must be for the same run.
    pub fn of_run(&self, level: RunLevel<'_>) -> Result<Arc<MapPlan>, LoadError> {
        self.known_or((level.id(), level.sign), || Ok(run::generate(level)?.plan))
    }

    fn known_or(
        &self,
        key: PlanKey,
        generate: impl FnOnce() -> Result<MapPlan, LoadError>,
    ) -> Result<Arc<MapPlan>, LoadError> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(plan) = known.get(&key) {
            return Ok(Arc::clone(plan));
        }
        let plan = Arc::new(generate()?);
        known.insert(key, Arc::clone(&plan));
        Ok(plan)
    }
}

pub struct Generated {
    pub plan: MapPlan,
    pub vaults: Vec<VaultId>,
}

pub fn generate(
    content: &Definitions,
    recipe: Recipe<'_>,
    seed: u64,
) -> Result<Generated, LoadError> {
    let level = recipe.level;
    if let Some(hall) = level.hall {
        content.vault(hall)?;
    }
    // Any other vault that does not load is left out. It is reported when the content is read.
    let vaults = content.vault_ids().filter_map(|id| {
        let vault = content.vault(id).ok().filter(|it| it.usage.mode.is_none())?;
        let creatures = vault.fittings.iter().filter(|(_, it)| it.actor.is_some());
        let creatures = creatures.map(|&(pos, _)| pos).collect();
        Some(VaultShape {
            id,
            usage: &vault.usage,
            parts: &vault.parts,
            doors: &vault.doors,
            creatures,
        })
    });
    let blueprint = Blueprint {
        section: recipe.section_id,
        layout: recipe.section.layout,
        size: level.size.0,
        counts: &level.counts,
        has_way_down: recipe.way(Part::Down).is_some(),
        has_rest: level.rest,
        hall: level.hall,
        vaults: vaults.collect(),
    };
    let generated = blueprint.generate(Dice::new(seed, recipe.id.as_str()), |sketch, dice| {
        let plan = lay::lay(sketch, content, recipe, dice)?;
        Ok(Generated { plan, vaults: sketch.vaults.iter().map(|&(id, _)| id).collect() })
    });
    generated.map_err(|Flaw { cause, help }| {
        let message = format!("the level \"{}\" cannot be generated: {cause}", recipe.id);
        content.definition_fault(Kind::Map, recipe.id.cast(), &message).with_help(help).into()
    })
}

/// Every mark that a drawn map, a vault or a generated level may have.
pub fn all_marks(content: &Definitions) -> BTreeSet<Name> {
    let plans = content.map_ids().filter_map(|id| content.outline(id).ok());
    let drawn = plans.flat_map(|plan| plan.marks.iter().map(|&(mark, _)| mark));
    let vaults = content.vault_ids().filter_map(|id| content.vault(id).ok());
    let in_vaults = vaults.flat_map(|vault| &vault.fittings).filter_map(|(_, entry)| entry.mark);
    drawn.chain(in_vaults).chain(run::marks()).map(|mark| mark.cast()).collect()
}
