//! Plays one script under many seeds, and judges the counts.

use std::collections::{BTreeMap, BTreeSet};

use designborne::Content;
use serde_json::Value;

use crate::scene::{Scene, build, content_with, named};

/// Enough to meet each outcome of a rule that must hold whatever is rolled.
pub const SOME: u64 = 150;

/// How many trials measure a chance. The full count catches one that is five points out.
pub fn many() -> u64 {
    crate::sweep::count(800, 6000)
}

pub type Trial = (Scene, Vec<Value>);

pub fn trials(count: u64, map: &str, script: &str) -> impl Iterator<Item = Trial> + use<> {
    trials_in(count, build(content_with(map)), script)
}

pub fn trials_in(
    count: u64,
    content: Content,
    script: &str,
) -> impl Iterator<Item = Trial> + use<> {
    let script = script.to_owned();
    (0..count).map(move |seed| {
        let mut scene = Scene::new(&content, seed);
        let events = scene.run(&script);
        (scene, events)
    })
}

/// Allows an error of four standard deviations. At 0% or 100% the count must be exact.
#[track_caller]
pub fn assert_rate(what: &str, successes: usize, tries: usize, percent: f64) {
    assert!(tries as u64 >= many() / 3, "{what}: {tries} tries are too few");
    let mean = tries as f64 * percent / 100.0;
    let chance = percent / 100.0;
    let allowed = 4.0 * (mean * (1.0 - chance)).sqrt();
    assert!(
        (successes as f64 - mean).abs() <= allowed,
        "{what}: {successes} of {tries}, and not {mean:.0} ± {allowed:.0}"
    );
}

/// These outcomes occur, at these percentages, and no others.
#[track_caller]
pub fn assert_odds<T: Ord + std::fmt::Debug>(outcomes: impl Iterator<Item = T>, odds: &[(T, f64)]) {
    let mut counts = BTreeMap::<T, usize>::new();
    for outcome in outcomes {
        *counts.entry(outcome).or_default() += 1;
    }
    let expected: BTreeSet<&T> = odds.iter().map(|(outcome, _)| outcome).collect();
    assert_eq!(counts.keys().collect::<BTreeSet<_>>(), expected);
    for (outcome, percent) in odds {
        assert_rate(&format!("{outcome:?}"), counts[outcome], counts.values().sum(), *percent);
    }
}

/// The damage of each blow by one kind: 0 for a miss.
pub fn blows(events: &[Value], by: &str) -> Vec<u64> {
    let attacks = named(events, "attack").into_iter().filter(|attack| attack["by"] == by);
    let damage = |attack: &Value| {
        let damage = attack["damage"].as_u64().unwrap();
        assert_eq!(attack["hit"], damage > 0);
        damage
    };
    attacks.map(damage).collect()
}

/// The last blow by one kind in each trial deals this damage at this chance, and else nothing.
#[track_caller]
pub fn assert_blow(map: &str, script: &str, by: &str, damage: u64, percent: f64) {
    let last = trials(many(), map, script).map(|(_, events)| *blows(&events, by).last().unwrap());
    let odds = [(damage, percent), (0, 100.0 - percent)];
    assert_odds(last, &odds[..if percent < 100.0 { 2 } else { 1 }]);
}

/// What the player's last blow deals, in the trials where it lands.
pub fn damage_dealt(map: &str, script: &str) -> Vec<u64> {
    let last = trials(30, map, script).map(|(_, events)| *blows(&events, "player").last().unwrap());
    last.filter(|&damage| damage > 0).collect::<BTreeSet<_>>().into_iter().collect()
}

pub fn tile(event: &Value) -> (i64, i64) {
    (event["x"].as_i64().unwrap(), event["y"].as_i64().unwrap())
}

/// Whether the log has a line with these words.
pub fn logs(events: &[Value], words: &str) -> bool {
    events.iter().any(|event| event["message"].as_str().is_some_and(|text| text.contains(words)))
}
