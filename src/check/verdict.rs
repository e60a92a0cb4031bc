//! Drives a search past each obstacle in turn, so that one fault neither hides nor causes others.

use std::collections::BTreeSet;

use super::finding::{Finding, Spot};
use super::holdings::Asset;
use super::is_builtin;
use super::search::{Progress, Search, is_exit};
use super::survey::{Atlas, Survey};
use crate::content::{ItemId, Kind, Library, LoadError, MapId, Terrain, Thing, Traits};
use crate::grid::{BitGrid, Pos, flood};

/// What is wrong with the adventure that begins on one map.
pub struct Verdict {
    pub entered: BTreeSet<MapId>,
    pub findings: Vec<Finding>,
}

pub fn judge(atlas: &Atlas<'_>, start: MapId) -> Verdict {
    let (mut search, mut findings) = (Search::from(atlas, start), Vec::new());
    let mut forced: Vec<(ItemId, Finding)> = Vec::new();
    explore(&mut search, &mut findings);
    loop {
        let lock = search.shut_locks().min_by_key(|&(at, terrain, _)| (!is_exit(terrain), at));
        if let Some((at, terrain, key)) = lock {
            let (gains, is_warned_of) = (search.gains, terrain.leads_nowhere());
            // A built-in enemy may leave a gate into the campaign, which the author never drew.
            let is_drawn = atlas.surveys[&at.map].traits(at.pos).any(Traits::LOCKED);
            let is_inherited = !is_drawn
                && is_exit(terrain)
                && terrain.destinations().all(|way| is_builtin(way.map))
                && !is_builtin(at.map);
            search.lend(Asset::Item(key));
            explore(&mut search, &mut findings);
            // A key that turns up behind another lock is that lock's fault.
            forced.retain(|(key, _)| !search.found.contains(key));
            let finding = shut_lock(&search, at, key);
            match (search.gains > gains, search.found.contains(&key)) {
                _ if is_inherited => {}
                (_, true) => findings.push(finding),
                (true, _) => forced.push((key, finding)),
                _ if is_warned_of => {}
                _ => forced.push((key, finding.mild())),
            }
            continue;
        }
        // A gate that is sealed off is the fault, not the maps beyond it.
        let ways = search.entered.iter().flat_map(|&map| atlas.ways_from(map));
        let ways: Vec<_> = ways.filter(|way| !search.entered.contains(&way.map)).collect();
        let Some(&way) = ways.first() else { break };
        search.travel(way);
        explore(&mut search, &mut findings);
    }
    findings.extend(forced.into_iter().map(|(_, finding)| finding));
    for (&map, progress) in &search.maps {
        let survey = &atlas.surveys[&map];
        findings.extend(sealed(atlas.library, map, survey, progress));
        findings.extend(traps(map, survey, progress));
    }
    findings.extend(missed_goal(&search, start));
    Verdict { entered: search.entered, findings }
}

/// Goes wherever the keys in hand allow: safely first, and then within the reach of killers.
fn explore(search: &mut Search<'_>, findings: &mut Vec<Finding>) {
    loop {
        search.settle();
        while search.lure() {
            search.settle();
        }
        if search.perils.is_empty() {
            return;
        }
        while let Some(at) = search.perils.pop() {
            let (gains, locks) = (search.gains, search.opened);
            search.brave(at);
            search.settle();
            if search.gains == gains && search.opened == locks {
                continue;
            }
            let Some((kind, pos)) = search.atlas.surveys[&at.map].threat_to(at.pos) else {
                continue;
            };
            let killer = search.atlas.library.creatures[kind].a();
            let message = format!(
                "the only way through is within reach of {killer} here, whose blow kills a new player"
            );
            let help = "leave a way around it; one that is spawned may stand beside its spawner";
            findings.push(Finding::error(Spot { map: at.map, pos }, message, help));
        }
    }
}

fn shut_lock(search: &Search<'_>, at: Spot, key: ItemId) -> Finding {
    let message = if search.found.contains(&key) {
        format!("the key \"{key}\" lies behind its own lock")
    } else {
        format!("this lock needs the key \"{key}\", which the player cannot reach")
    };
    Finding::error(
        at,
        message,
        "put one on this side: on the ground, as a drop, for sale or in the kit",
    )
}

fn missed_goal(search: &Search<'_>, start: MapId) -> Option<Finding> {
    let goal = search.goal.filter(|&flag| !search.holdings.has(Asset::Flag(flag)))?;
    let at = Spot { map: start, pos: search.atlas.surveys.get(&start)?.plan.start };
    let help = format!("put SetFlag(\"{goal}\") on something that the player can reach");
    let message = format!("the goal \"{goal}\" cannot be reached");
    Some(Finding::error(at, message, help).about(Kind::Flag, goal.cast()))
}

/// One finding for each room that has something in it, and no way in.
fn sealed(library: &Library, map: MapId, survey: &Survey<'_>, progress: &Progress) -> Vec<Finding> {
    let is_met = |pos| progress.near.contains(pos) || progress.lured.contains(pos);
    let things = survey.plan.placements.iter().filter_map(|it| match it.thing {
        Thing::Item(item, _) if !progress.stood.contains(it.at) => {
            Some((it.at, &library.items[item].name))
        }
        // One that is set in the void is scenery.
        Thing::Creature(kind) if !is_met(it.at) && !survey.traits(it.at).any(Traits::DEADLY) => {
            Some((it.at, &library.creatures[kind].name))
        }
        _ => None,
    });
    let is_fitting = |it: &Terrain| is_exit(it) || it.traits.any(Traits::TOUCHY);
    // Of a wall of like tiles, it is enough to reach one.
    let mut is_used = vec![false; survey.plan.terrains.len()];
    let kind = |pos: Pos| usize::from(survey.plan.tiles[pos].0);
    survey
        .tiles_with(is_fitting)
        .filter(|&pos| is_met(pos))
        .for_each(|pos| is_used[kind(pos)] = true);
    let fittings = survey.tiles_with(is_fitting).filter(|&pos| !is_used[kind(pos)]);
    let fittings =
        fittings.map(|pos| (pos, &library.grounds[survey.plan.terrains[kind(pos)].ground].name));

    let (mut told, mut findings) = (BitGrid::new(survey.plan.tiles.size()), Vec::new());
    for (pos, name) in fittings.chain(things) {
        if findings.len() < LoadError::MAX_FAULTS && !told.contains(pos) {
            flood(&mut told, [pos], |it| !survey.traits(it).any(Traits::UNSAFE) && !is_met(it));
            let message = format!("the player cannot reach the {name} here: it is sealed off");
            findings.push(Finding::error(
                Spot { map, pos },
                message,
                "open a way to it over safe ground",
            ));
        }
    }
    findings
}

/// Arrivals that only a death leads away from.
fn traps(map: MapId, survey: &Survey<'_>, progress: &Progress) -> Vec<Finding> {
    if progress.arrivals.iter().all(|pos| progress.exits.contains(pos)) {
        return Vec::new();
    }
    let mut free = BitGrid::new(survey.plan.tiles.size());
    flood(&mut free, progress.exits.iter().copied(), |pos| progress.stood.contains(pos));
    let trapped = progress.arrivals.iter().filter(|&&pos| !free.contains(pos));
    let finding = |&pos: &Pos| {
        let message = "a player who arrives here cannot leave, except by dying";
        let finding = Finding::error(
            Spot { map, pos },
            message,
            "put a gate, a shrine or the goal within reach",
        );
        // A last map may be meant to have no way out.
        if progress.exits.is_empty() { finding.mild() } else { finding }
    };
    trapped.map(finding).collect()
}
