//! Works out where each of an author's maps is played from.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::bfs_reach;

use super::verdict::{Verdict, judge};
use crate::content::{MapId, Severity};
use crate::tools::check::finding::Finding;
use crate::tools::check::survey::Atlas;

/// When maps all lead to each other, at most this many are tried as the start.
const MAX_TRIES: usize = 32;

/// Judges the adventure that begins on `first`, and then those that the other maps make.
pub fn findings(atlas: &Atlas<'_>, first: MapId, judged: &BTreeSet<MapId>) -> Vec<Finding> {
    let mut findings = Vec::<Finding>::new();
    let mut entered = BTreeSet::new();
    let mut next = Some(judge(atlas, first));
    while let Some(verdict) = next {
        // On a map that two adventures share, only a fault that both run into is reported.
        findings.retain(|it| {
            it.makes_unwinnable
                || !verdict.entered.contains(&it.at.map)
                || verdict.findings.contains(it)
        });
        let is_new = |it: &Finding| {
            (it.makes_unwinnable || judged.contains(&it.at.map)) && !entered.contains(&it.at.map)
        };
        findings.extend(verdict.findings.into_iter().filter(is_new));
        entered.extend(verdict.entered);
        next = judge_next(atlas, &(judged - &entered));
    }
    findings
}

/// Judges the adventure that most likely starts among the maps that are `left`: at the one which
/// leads to the most others. Among equals, it takes the start with the fewest faults.
fn judge_next(atlas: &Atlas<'_>, left: &BTreeSet<MapId>) -> Option<Verdict> {
    let exits = |&map: &MapId| (map, atlas.ways_from(map).map(|way| way.map).collect());
    let exits: BTreeMap<MapId, Vec<MapId>> = left.iter().map(exits).collect();
    let onward = |map: &MapId| exits[map].iter().copied().filter(|it| left.contains(it));
    let reach = |from| bfs_reach(from, onward).collect::<BTreeSet<_>>();
    let reaches: Vec<_> = left.iter().map(|&map| (map, reach(map))).collect();
    let (_, widest) = reaches.iter().max_by_key(|(_, reached)| reached.len())?;
    let mut starts: Vec<MapId> =
        reaches.iter().filter(|(_, reached)| reached == widest).map(|&(map, _)| map).collect();
    // A map with a kit or a goal is meant as a start.
    let opens = |map: &MapId| {
        atlas.surveys.get(map).is_some_and(|it| it.plan.goal.is_some() || !it.plan.kit.is_empty())
    };
    if starts.iter().any(opens) {
        starts.retain(opens);
    }
    let verdicts = starts.into_iter().take(MAX_TRIES).map(|start| judge(atlas, start));
    verdicts.min_by_key(|verdict| {
        let own = verdict.findings.iter().filter(|it| left.contains(&it.at.map));
        (own.clone().filter(|it| it.severity == Severity::Error).count(), own.count())
    })
}
