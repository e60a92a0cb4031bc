//! Gives a version 1 save the levels that it had.
//!
//! Version 1 stored no generated level, but made each again from the seed. This module does the
//! same with version 1's data and `mapgen::layout`, and writes the result as version 2's text.
//! **Any change to what it rolls moves the walls of old saves**, so tests pin its results.

mod content;
mod lay;
#[cfg(test)]
mod tests;

use content::{Content, Recipe};
use ron::extensions::Extensions;

use crate::content::Name;
use crate::mapgen::layout::{Blueprint, Dice, VaultShape};

/// RON as authors write it, which is how `levels` writes it too.
pub fn syntax() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
        .with_recursion_limit(512)
}

/// The `levels` field that version 2 would have written into `save`. Drawn maps are passed over.
pub fn levels(save: &str, seed: u64, visited: impl Iterator<Item = Name>) -> String {
    let content = Content::of(save);
    let entry = |id: Name| Some(format!("{id:?}: {},", generate(content.recipe(id)?, seed, id)?));
    format!("{{{}}}", visited.filter_map(entry).collect::<String>())
}

fn generate(recipe: Recipe<'_>, seed: u64, id: Name) -> Option<String> {
    let vaults = recipe.content.vaults.iter().map(|(&id, vault)| {
        let creatures = vault.fittings.iter().filter(|(_, it)| it.actor.is_some());
        let creatures = creatures.map(|&(pos, _)| pos).collect();
        VaultShape { id, usage: &vault.usage, parts: &vault.parts, doors: &vault.doors, creatures }
    });
    let blueprint = Blueprint {
        section: recipe.section_id.cast(),
        layout: recipe.section.layout,
        size: recipe.level.size.0,
        counts: &recipe.level.counts,
        has_way_down: recipe.below.is_some(),
        has_rest: recipe.level.rest,
        hall: recipe.level.hall,
        vaults: vaults.collect(),
    };
    let dice = Dice::new(seed, id.as_str());
    blueprint.generate(dice, |sketch, dice| lay::lay(sketch, recipe, dice)).ok()
}
