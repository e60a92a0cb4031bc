//! Steps of quests, and hotspots of pictures, that send the player after something that is not there.

use crate::content::{Fault, Hotspot, Kind, MapId, Name, Severity, Thing};
use crate::tools::check::survey::{Atlas, spawners};

const HELP: &str = "name a creature, item, ground or mark there, or a map that it leads to";

pub fn faults(atlas: &Atlas<'_>) -> impl Iterator<Item = Fault> {
    let definitions = atlas.definitions;
    let complaint = |map, seek| {
        is_missing(atlas, map, seek)
            .then(|| format!("seeks \"{seek}\", which is not on the map \"{map}\""))
    };
    let mut faults = Vec::new();
    for (quest, def) in definitions.quests.iter() {
        for (n, step) in (1..).zip(&def.steps) {
            if let Some(complaint) = step.map.and_then(|map| complaint(map, step.seek?)) {
                let message = format!("step {n} {complaint}");
                faults.push(definitions.definition_fault(Kind::Quest, quest.cast(), &message));
            }
        }
    }
    for (map, vista) in definitions.vistas.iter() {
        for Hotspot { name, seek, .. } in &vista.hotspots {
            if let Some(complaint) = complaint(map, *seek) {
                let message = format!("the hotspot \"{name}\" {complaint}");
                faults.push(definitions.hotspot_fault(*seek, &message));
            }
        }
    }
    faults.into_iter().map(|fault| fault.with_help(HELP).with_severity(Severity::Warning))
}

fn is_missing(atlas: &Atlas<'_>, map: MapId, name: Name) -> bool {
    let Some(survey) = atlas.surveys.get(&map) else { return false };
    let plan = survey.plan;
    let things = plan.everything_drawn();
    let things = things.map(|it| match it.thing {
        Thing::Creature(kind) => kind.cast(),
        Thing::Item(item, _) | Thing::Affixed(item, _) => item.cast(),
    });
    // The header names whatever is spawned, found or changed.
    let mut names = (atlas.definitions.map_mentions(map).into_iter().map(|it| it.name))
        .chain(things)
        .chain(plan.marks.iter().map(|(mark, _)| mark.cast()))
        .chain(survey.terrains.iter().map(|(_, it)| it.ground.cast()))
        .chain(survey.terrains.iter().flat_map(|(_, it)| spawners(it)).map(|it| it.creature.cast()))
        .chain(atlas.ways_from(map).map(|way| way.map.cast()));
    !names.any(|it| it == name)
}
