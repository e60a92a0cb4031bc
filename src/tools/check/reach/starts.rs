//! Works out where each of an author's maps is played from.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::bfs_reach;

use super::verdict::{Verdict, judge};
use crate::content::MapId;
use crate::tools::check::finding::Finding;
use crate::tools::check::is_builtin;
use crate::tools::check::survey::Atlas;

/// When several maps could be the start, at most this many are tried.
const MAX_TRIES: usize = 32;

/// Where an author's maps are most likely played from. Those that change the campaign or add to it
/// are played from its start.
pub fn find(atlas: &Atlas<'_>, own: &BTreeSet<MapId>) -> MapId {
    let campaign = atlas.definitions.rules.start;
    if own.contains(&campaign) {
        return campaign;
    }
    let mut apart = own.clone();
    for &replaced in own.iter().filter(|&&map| is_builtin(map)) {
        apart = &apart - &reach(atlas, replaced, own);
    }
    if apart.is_empty() {
        apart = own.iter().copied().filter(|&map| is_opening(atlas, map)).collect();
    }
    likeliest(atlas, &apart).unwrap_or(campaign)
}

/// Judges the adventure that begins on `first`, and then those that the other maps make. The
/// campaign is among them if it `must_hold`, or if some of its maps were replaced.
pub fn findings(
    atlas: &Atlas<'_>,
    first: MapId,
    judged: &BTreeSet<MapId>,
    must_hold: bool,
) -> Vec<Finding> {
    let campaign = atlas.definitions.rules.start;
    let mut findings = Vec::<Finding>::new();
    let mut entered = BTreeSet::new();
    let mut is_campaign_judged = first == campaign;
    let mut next = Some(judge(atlas, first, true));
    while let Some(verdict) = next {
        findings.retain(|it| stands(it, &verdict));
        let is_new = |it: &Finding| {
            (it.makes_unwinnable || judged.contains(&it.at.map)) && !entered.contains(&it.at.map)
        };
        findings.extend(verdict.findings.into_iter().filter(is_new));
        entered.extend(verdict.entered);
        let left = judged - &entered;
        let is_due = must_hold || left.iter().any(|&map| is_builtin(map));
        let start = if is_due && !std::mem::replace(&mut is_campaign_judged, true) {
            Some(campaign)
        } else {
            likeliest(atlas, &left)
        };
        next = start.map(|start| judge(atlas, start, false));
    }
    findings
}

/// Of what two adventures share, only a fault that both run into is reported.
fn stands(finding: &Finding, later: &Verdict) -> bool {
    match finding.definition {
        Some(definition) => !later.achievements.contains(&definition),
        None => {
            finding.makes_unwinnable
                || !later.entered.contains(&finding.at.map)
                || later.findings.contains(finding)
        }
    }
}

/// The maps, `among` some, that gates lead to from one of them.
fn reach(atlas: &Atlas<'_>, from: MapId, among: &BTreeSet<MapId>) -> BTreeSet<MapId> {
    let onward =
        |&map: &MapId| atlas.ways_from(map).map(|way| way.map).filter(|it| among.contains(it));
    bfs_reach(from, onward).collect()
}

/// A map with a kit or a goal is meant as a start.
pub fn is_opening(atlas: &Atlas<'_>, map: MapId) -> bool {
    atlas.surveys.get(&map).is_some_and(|it| it.plan.goal.is_some() || !it.plan.kit.is_empty())
}

/// A map that no other leads to, unless it leads back there. Of several, one with a kit or a goal;
/// and then the one from which the most maps are played, with the fewest faults.
fn likeliest(atlas: &Atlas<'_>, maps: &BTreeSet<MapId>) -> Option<MapId> {
    let reaches = BTreeMap::from_iter(maps.iter().map(|&map| (map, reach(atlas, map, maps))));
    let is_first = |map: &MapId| {
        reaches
            .iter()
            .all(|(other, reached)| !reached.contains(map) || reaches[map].contains(other))
    };
    let mut starts = Vec::from_iter(maps.iter().copied().filter(is_first));
    if starts.iter().any(|&map| is_opening(atlas, map)) {
        starts.retain(|&map| is_opening(atlas, map));
    }
    if let [only] = starts[..] {
        return Some(only);
    }
    starts.sort_by_key(|map| Reverse(reaches[map].len()));
    starts.into_iter().take(MAX_TRIES).min_by_key(|&start| {
        let verdict = judge(atlas, start, false);
        let own = verdict.findings.iter().filter(|it| maps.contains(&it.at.map));
        let errors = own.clone().filter(|it| it.is_error()).count();
        (Reverse(verdict.entered.intersection(maps).count()), errors, own.count())
    })
}
