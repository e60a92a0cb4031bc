//! The Long Night, over many seeds.

use serde_json::Value;

use crate::input::program::Folder;
use crate::night::levels::check_runs;
use crate::sweep::count;

/// 834 runs have more than 10,000 levels.
#[test]
#[ignore = "long"]
fn every_level_can_be_finished() {
    check_runs(1..1 + count(6, 834));
}

#[test]
#[ignore = "long"]
fn check_finds_a_puzzle_that_its_means_do_not_solve() {
    let puzzles =
        include_str!("../../../content/puzzles.ron").replace("\"firebrand\"", "\"jerky\"");
    let outcome = Folder::with(&[("puzzles.ron", &puzzles)]).run("check puzzles.ron", "");
    assert_eq!(outcome.status, 1);
    assert!(outcome.err.contains("cannot solve this on night_"), "{}", outcome.err);
}

#[test]
#[ignore = "long"]
fn the_careful_bot_gets_far_deeper_than_the_plain_one_and_its_runs_replay() {
    let folder = Folder::with(&[]);
    let runs = |style| {
        let flags = format!("--style {style} --games {} --record {style}.script", count(3, 60));
        folder.run(&format!("bot --mode night --seed 30000 --json {flags}"), "").json()
    };
    let depth = |runs: &[Value]| -> u64 {
        runs.iter().map(|it| it["map"].as_str().unwrap()[6..].parse::<u64>().unwrap()).sum()
    };
    let careful = runs("careful");
    assert!(2 * depth(&careful) > 3 * depth(&runs("plain")));
    assert!(careful.iter().any(|run| run["arts"].as_array().unwrap().len() > 1));
    assert_eq!(folder.run("script careful-30000.script --quiet", "").status, 0);
}
