//! Generates the levels of dungeons. The same content, seed and id always give the same level.

mod channels;
mod dice;
mod dig;
mod floorplan;
mod lay;
mod rect;
mod rooms;
mod sketch;
mod stock;
#[cfg(test)]
mod tests;
mod tombs;
mod vaults;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use dice::Dice;
pub use floorplan::{Floorplan, Floorplans};
use rect::Rect;
use sketch::Sketch;
use vaults::Shelf;

use crate::content::{Definitions, Layout, LoadError, MapId, MapPlan, Recipe, VaultId};

/// A level that comes out wrong is thrown away. Only faulty content uses all the tries.
const TRIES: usize = 40;

/// The levels of one game that have been generated so far. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Plans(Arc<Mutex<BTreeMap<MapId, Arc<MapPlan>>>>);

impl Plans {
    /// With these levels as they were, whatever the content would generate today.
    pub fn keeping(content: &Definitions, floorplans: &Floorplans) -> Self {
        let plans = floorplans.iter().filter_map(|(&id, floorplan)| {
            Some((id, Arc::new(floorplan.to_plan(content, content.recipe(id)?))))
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
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(plan) = known.get(&id) {
            return Ok(Arc::clone(plan));
        }
        let plan = Arc::new(generate(content, recipe, seed)?.plan);
        known.insert(id, Arc::clone(&plan));
        Ok(plan)
    }
}

pub struct Generated {
    pub plan: MapPlan,
    pub vaults: Vec<VaultId>,
}

/// Why a try was thrown away, and what an author can do if every one is.
#[derive(Clone, Copy, Debug)]
struct Flaw {
    cause: &'static str,
    mend: &'static str,
}

/// One way of laying a level out, within `area`. Vaults go into the rock that the frame leaves.
trait Builder {
    fn frame(&self, sketch: &mut Sketch<'_>, area: Rect, dice: &mut Dice);
    fn fill(&self, sketch: &mut Sketch<'_>, area: Rect, dice: &mut Dice);
}

pub fn generate(
    content: &Definitions,
    recipe: Recipe<'_>,
    seed: u64,
) -> Result<Generated, LoadError> {
    let shelf = Shelf::of(content, recipe)?;
    let mut dice = Dice::new(seed, recipe.id);
    let mut outcome = attempt(content, recipe, &shelf, &mut dice);
    for _ in 1..TRIES {
        outcome = outcome.or_else(|_| attempt(content, recipe, &shelf, &mut dice));
    }
    outcome.map_err(|Flaw { cause, mend }| {
        let message = format!("the level \"{}\" cannot be generated: {cause}", recipe.id);
        content
            .definition_fault(crate::content::Kind::Map, recipe.id.cast(), &message)
            .with_help(mend)
            .into()
    })
}

fn attempt<'a>(
    content: &'a Definitions,
    recipe: Recipe<'a>,
    shelf: &Shelf<'a>,
    dice: &mut Dice,
) -> Result<Generated, Flaw> {
    let builder: &dyn Builder = match recipe.section.layout {
        Layout::Rooms => &rooms::Rooms,
        Layout::Channels => &channels::Channels,
        Layout::Tombs => &tombs::Tombs,
    };
    let mut sketch = Sketch::of_rock(recipe.level.size.0);
    let area = shelf.place_hall(&mut sketch)?;
    builder.frame(&mut sketch, area, dice);
    shelf.place_others(&mut sketch, area, dice)?;
    builder.fill(&mut sketch, area, dice);
    dig::join(&mut sketch)?;
    stock::stock(&mut sketch, recipe, dice)?;
    let plan = lay::lay(&sketch, content, recipe, dice)?;
    Ok(Generated { plan, vaults: sketch.vaults })
}
