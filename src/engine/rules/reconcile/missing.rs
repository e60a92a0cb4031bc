//! What becomes of things that a save names and the content no longer has.

use std::collections::BTreeMap;

use crate::content::{Definitions, MapId};
use crate::engine::world::{Actor, GroundItem, Provenance, StoredMap, World};

/// Removes the creatures, statuses and quests that no longer exist. Returns what the henchmen
/// among them carried, which is the player's to keep.
pub fn forget(
    content: &Definitions,
    world: &mut World,
    player: &mut Actor,
    maps: &mut BTreeMap<MapId, StoredMap>,
) -> Vec<GroundItem> {
    let mut belongings = Vec::new();
    let cure = |actor: &mut Actor| {
        actor.statuses.retain(|it| content.statuses.contains(it.status));
        actor.pack.alter_all(|it| it.affix = it.affix.filter(|&id| content.affixes.contains(id)));
        if let Some(growth) = &mut actor.growth {
            growth.arts.retain(|&art| content.arts.contains(art));
        }
    };
    let mut stays = |actor: &mut Actor| {
        cure(actor);
        let exists = content.creatures.contains(actor.kind);
        if !exists && world.party.members.contains(&actor.id) {
            let carried = actor.pack.stacks().iter().map(|stack| stack.released());
            belongings.extend(carried.map(|stack| GroundItem { stack, from: Provenance::Dropped }));
        }
        exists
    };
    cure(player);
    world.party.offstage.retain_mut(&mut stays);
    for map in maps.values_mut() {
        map.actors.retain_mut(&mut stays);
    }
    world.quests.retain(|&quest, _| content.quests.contains(quest));
    world.quests_begun.retain(|&quest, _| content.quests.contains(quest));
    world.question = world.question.filter(|it| content.creatures.contains(it.speaker));
    belongings
}
