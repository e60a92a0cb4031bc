//! Generated levels, which can only be judged by example.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{Definitions, Fault, MapId, MapPlan, Role, Severity};
use crate::mapgen::generate;

const SEEDS: u64 = 4;
/// Seeds that are tried in search of a level with an author's vault in it.
const PATIENCE: u64 = 100;

/// Generates each level with a few seeds, and returns those of seed 0 to be searched.
pub fn sample(definitions: &Definitions, faults: &mut Vec<Fault>) -> BTreeMap<MapId, MapPlan> {
    let mut unused: BTreeSet<_> = definitions
        .vault_ids()
        .filter(|&id| definitions.vault_source(id).is_some_and(|source| !source.is_builtin))
        .filter(|&id| {
            definitions
                .vault(id)
                .is_ok_and(|it| it.usage.role != Role::Hall && it.usage.mode.is_none())
        })
        .collect();
    let mut recipes: Vec<_> =
        definitions.map_ids().filter_map(|id| definitions.recipe(id)).collect();
    let mut plans = BTreeMap::new();
    for seed in 0..PATIENCE {
        if seed >= SEEDS && unused.is_empty() {
            break;
        }
        recipes.retain(|&recipe| match generate(definitions, recipe, seed) {
            Ok(level) => {
                unused.retain(|id| !level.vaults.contains(id));
                if seed == 0 {
                    plans.insert(recipe.id, level.plan);
                }
                true
            }
            Err(error) => {
                faults.extend_from_slice(error.faults());
                false
            }
        });
    }
    faults.extend(unused.into_iter().filter_map(|id| definitions.vault_source(id)).map(|source| {
        let fault = source.fault(0..1, format!("no level had this vault in {PATIENCE} seeds"));
        fault.with_help("make it smaller, or raise its weight").with_severity(Severity::Warning)
    }));
    plans
}
