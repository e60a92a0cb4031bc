//! Whole games, played by the bot and replayed from its recordings.

use serde_json::Value;

use crate::input::program::Folder;

/// Plays so many seeds in a row to a goal. Each recording must lead to the same world.
fn reach(goal: &str, games: usize) -> Vec<Value> {
    let folder = Folder::with(&[]);
    let outcome =
        folder.run(&format!("bot --goal {goal} --games {games} --json --record game.script"), "");
    assert_eq!((outcome.status, outcome.err.as_str(), outcome.json().len()), (0, "", games));
    for (seed, game) in outcome.json().iter().enumerate() {
        assert_eq!((&game["seed"], &game["won"]), (&seed.into(), &true.into()), "{}", game["why"]);
        let replay = folder.run(&format!("script game-{seed}.script --quiet --json"), "");
        assert_eq!((replay.status, replay.err.as_str()), (0, ""));
        let end = replay.json().pop().unwrap();
        assert_eq!((&end["hash"], &end["debugged"]), (&game["hash"], &false.into()));
        assert!(end["flags"].as_array().unwrap().contains(&goal.into()));
    }
    outcome.json()
}

fn reach_by_way_of_the_realm(goal: &str, also: &[&str]) {
    for game in reach(goal, 3) {
        for deed in ["rests", "lessons", "purchases", "sales", "hires"].iter().chain(also) {
            assert!(game["deeds"][deed].as_u64() > Some(0), "seed {}: no {deed}", game["seed"]);
        }
        assert!(game["level"].as_u64() > Some(10));
    }
}

#[test]
fn the_bot_reaches_the_sacred_tree_on_ten_seeds() {
    reach("reached_tree", 10);
}

#[test]
fn the_bot_defeats_the_lich_on_three_seeds() {
    reach_by_way_of_the_realm("lich_defeated", &[]);
}

#[test]
fn the_bot_wakes_on_three_seeds() {
    reach_by_way_of_the_realm("ending_wake", &["battles", "leaps"]);
}

#[test]
fn the_bot_dreams_on_three_seeds() {
    reach_by_way_of_the_realm("ending_dream", &["battles", "leaps"]);
}
