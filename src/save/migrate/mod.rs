//! Gives a version 1 save the levels that it had.
//!
//! Version 1 stored no generated level, but made each again from the seed. This module is that
//! generator with its data, frozen: **any change to what it rolls moves the walls of old saves**.
//! So it knows nothing of `dungeon`, of the content's types or of today's content. It borrows
//! only geometry and ids, and it answers in text. The saves in `tests/formats/` pin its results.

mod channels;
mod content;
mod dice;
mod dig;
mod lay;
mod rect;
mod rooms;
mod sketch;
mod stock;
#[cfg(test)]
mod tests;
mod tombs;
mod vaults;

use content::{Content, Layout, Part, Recipe};
use dice::Dice;
use rect::Rect;
use ron::extensions::Extensions;
use sketch::Sketch;

use crate::content::Name;

/// A level that comes out wrong is thrown away, this many times at most.
const TRIES: usize = 40;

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
    let mut dice = Dice::new(seed, id.as_str());
    (0..TRIES).find_map(|_| attempt(recipe, &mut dice))
}

fn attempt(recipe: Recipe<'_>, dice: &mut Dice) -> Option<String> {
    let mut sketch = Sketch::of_rock(recipe.level.size()?);
    let area = vaults::place_hall(&mut sketch, recipe)?;
    match recipe.section.layout {
        Layout::Rooms => {}
        Layout::Channels => channels::frame(&mut sketch, area, dice),
        Layout::Tombs => tombs::frame(&mut sketch, area, dice),
    }
    vaults::place_others(&mut sketch, recipe, area, dice)?;
    match recipe.section.layout {
        Layout::Rooms => rooms::fill(&mut sketch, area, dice),
        Layout::Channels => channels::fill(&mut sketch, area, dice),
        Layout::Tombs => tombs::fill(&mut sketch, area, dice),
    }
    dig::join(&mut sketch)?;
    stock::stock(&mut sketch, recipe, dice)?;
    lay::lay(&sketch, recipe, dice)
}
