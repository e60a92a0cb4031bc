//! Faults that show without a search: in gates, arrivals and spawners.

use std::collections::BTreeSet;

use crate::content::{
    Definitions, Destination, Drawing, Kind, LoadError, MapId, TileFlags, did_you_mean,
};
use crate::engine::world::Place;
use crate::grid::{Direction, Pos};
use crate::tools::check::finding::Finding;
use crate::tools::check::survey::{Atlas, Survey, spawners};

pub fn findings(atlas: &Atlas<'_>, judged: &BTreeSet<MapId>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (&map, survey) in &atlas.surveys {
        let is_judged = judged.contains(&map);
        for (pos, terrain) in &survey.terrains {
            let gate = Place { map, pos: *pos };
            if is_judged && terrain.leads_nowhere() {
                let help = "give it a destination in the legend: Gate(to: [(map: \"…\")])";
                findings.push(Finding::error(gate, "this gate leads nowhere", help).into_warning());
            }
            let ways = terrain.destinations().filter(|way| is_judged || judged.contains(&way.map));
            findings.extend(ways.filter_map(|way| bad_arrival(atlas, gate, way)));
        }
        if is_judged {
            let start = Place { map, pos: survey.plan.start };
            findings.extend(deadly_arrival(atlas, survey, start));
            findings.extend(cramped_spawners(map, survey));
            findings.extend(short_rows(atlas.definitions, map, survey));
        }
    }
    findings
}

pub fn bad_arrival(atlas: &Atlas<'_>, gate: Place, way: Destination) -> Option<Finding> {
    let there = atlas.surveys.get(&way.map)?;
    let mark = way.at?;
    let Some(pos) = there.plan.arrival(way.at) else {
        let message = format!("the map \"{}\" has no mark \"{mark}\"", way.map);
        let help = did_you_mean(mark.as_str(), there.plan.marks.iter().map(|(it, _)| it.as_str()));
        let help =
            if help.is_empty() { format!("give a tile there mark: \"{mark}\"") } else { help };
        return Some(Finding::error(gate, message, help).about(Kind::Mark, mark.cast()));
    };
    let arrival = Place { map: way.map, pos };
    let terrain = there.plan.terrain(pos)?;
    if !terrain.tile_flags.intersects(TileFlags::SOLID | TileFlags::DEADLY) {
        return deadly_arrival(atlas, there, atlas.landing(way)?);
    }
    let ground = &atlas.definitions.grounds[terrain.ground].name;
    let message =
        format!("the arrival \"{mark}\" is on this {ground}, where the player cannot stand");
    Some(Finding::error(arrival, message, "put the mark on safe ground"))
}

/// An arrival that is within a killer's reach.
fn deadly_arrival(atlas: &Atlas<'_>, survey: &Survey<'_>, arrival: Place) -> Option<Finding> {
    let (kind, source) = survey.threat_to(arrival.pos)?;
    let killer = atlas.definitions.creatures[kind].a();
    let message =
        format!("this arrival is within reach of {killer}, whose blow kills a new player");
    Some(Finding::error(arrival, message, format!("move it further from the tile at {source}")))
}

/// Rows that stop short of the grid's width, with no wall to end them.
fn short_rows(definitions: &Definitions, map: MapId, survey: &Survey<'_>) -> Vec<Finding> {
    let source = definitions.map_source(map);
    let Some(Ok(drawing)) = source.map(|source| Drawing::of(source, definitions)) else {
        return Vec::new();
    };
    let is_open = |pos| !survey.has(pos, TileFlags::BLOCKING | TileFlags::GATE);
    let warning = |end: Pos| {
        let is_blank = end.x == 0;
        let row_above = (0..survey.plan.tiles.size().width.into()).map(|x| Pos::new(x, end.y - 1));
        let (is_unwalled, message, help) = match is_blank {
            true => (
                row_above.into_iter().any(is_open),
                "this blank line is a row of solid nothing, next to open ground",
                "remove it, or draw a wall",
            ),
            false => (
                is_open(end.step(Direction::West)),
                "this row is short, and ends in open ground",
                "is a tile missing? What a row lacks is solid nothing",
            ),
        };
        let finding = || Finding::error(Place { map, pos: end }, message, help).into_warning();
        (is_unwalled && !is_open(end)).then(finding)
    };
    drawing.short_row_ends().filter_map(warning).take(LoadError::MAX_FAULTS).collect()
}

fn cramped_spawners(map: MapId, survey: &Survey<'_>) -> impl Iterator<Item = Finding> {
    let sites = survey.tiles_with(|terrain| spawners(terrain).next().is_some());
    let cramped = sites.filter_map(move |pos| {
        let kind =
            survey.spawners_at(pos).find(|it| survey.room_for(it, pos).next().is_none())?.creature;
        let message = format!("this spawner has no room for \"{kind}\"");
        Some(Finding::error(
            Place { map, pos },
            message,
            "leave ground beside it that the creature can stand on",
        ))
    });
    cramped.take(LoadError::MAX_FAULTS)
}
