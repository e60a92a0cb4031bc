//! What loading a save did about things that the content no longer has.

use std::collections::BTreeSet;

use crate::content::{Definitions, Kind, Name};
use crate::engine::world::World;
use crate::mapgen::Floorplans;

/// Past this many notices, the rest are only counted.
const MAX_NOTICES: usize = 20;

/// What fitting `world` to the content will do about each missing thing. `named` is every id in
/// its save.
pub fn notices(
    content: &Definitions,
    world: &World,
    floorplans: &Floorplans,
    named: &BTreeSet<(Kind, Name)>,
) -> Vec<String> {
    let mut notices = Vec::new();
    for &id in [&world.map.id].into_iter().chain(world.elsewhere.keys()) {
        if !content.knows(Kind::Map, id.cast()) {
            let moved = if id == world.map.id { "You are back at the start. " } else { "" };
            notices.push(format!(
                "The map \"{id}\" no longer exists. {moved}What you left there lies at your feet."
            ));
        } else if content.recipe(id).is_some() && !floorplans.contains_key(&id) {
            notices.push(format!("The save has no plan of \"{id}\", so it is laid out anew."));
        }
    }
    for &(kind, name) in named {
        if kind != Kind::Map && !content.knows(kind, name) {
            notices.push(format!(
                "The {} \"{name}\" no longer exists. {}",
                kind.noun(),
                fate(kind)
            ));
        }
    }
    if notices.len() > MAX_NOTICES {
        let others = notices.split_off(MAX_NOTICES - 1).len();
        notices.push(format!("{others} more things in the save no longer exist."));
    }
    notices
}

fn fate(kind: Kind) -> &'static str {
    match kind {
        Kind::Creature => "It is gone. If it was in your party, its pack lies at your feet.",
        Kind::Item => "Any that you own is kept as a forgotten thing, which does nothing.",
        Kind::Ground => "Its tiles are now forgotten ground, which can be walked on.",
        Kind::Status => "It has ended for whoever had it.",
        Kind::Quest => "It is struck from your journal. You keep what it gave you.",
        _ => "It does nothing now.",
    }
}
