//! Which lines are said, and how often.

use super::trials::{assert_odds, trials};
use crate::scene::{named, scene};

const BOSS: &str = "debug kill abxervyer";

/// After `setup`, the speaker draws evenly from these lines and no others.
#[track_caller]
fn assert_pool(speaker: &str, setup: &str, always: &[&str], now: &[&str]) {
    let script = format!("{setup} \n repeat 300 talk {speaker}");
    let events: Vec<_> = trials(10, "B@T#Y", &script).flat_map(|(_, events)| events).collect();
    let said = named(&events, "say");
    assert!(said.iter().all(|line| line["by"] == speaker && line["text"] != ""));
    let share = 100.0 / (always.len() + now.len()) as f64;
    let odds: Vec<_> = always.iter().chain(now).map(|&line| (line, share)).collect();
    assert_odds(said.iter().map(|line| line["line"].as_str().unwrap()), &odds);
}

#[test]
fn the_blacksmiths_pool_goes_from_4_lines_to_5_with_a_knife_and_swaps_one_after_the_boss() {
    let pool = |setup: &str, now: &[&str]| {
        assert_pool("blacksmith", setup, &["past", "take_my_work", "welcome_back"], now);
    };
    pool("", &["slay_the_watcher"]);
    pool("debug give great_knife", &["slay_the_watcher", "foreign_knife"]);
    pool("debug give great_knife \n drop great_knife", &["slay_the_watcher"]);
    pool(BOSS, &["sacred_tree"]);
    pool(&format!("{BOSS} \n debug give great_knife"), &["sacred_tree", "foreign_knife"]);
}

#[test]
fn the_travellers_pool_follows_the_hammer_and_the_boss() {
    let promises = ["promise_1", "promise_2", "promise_3", "promise_4", "promise_5", "promise_6"];
    let pool = |setup: &str, now: &[&str]| assert_pool("traveller", setup, &promises, now);
    pool("", &["lord_of_the_woods"]);
    pool("debug give giant_hammer", &["lord_of_the_woods", "covets_hammer"]);
    pool(BOSS, &[]);
    pool(&format!("{BOSS} \n debug give giant_hammer"), &["covets_hammer", "sell_the_hammer"]);
}

#[test]
fn talk_reaches_one_tile_and_gives_one_line() {
    let mut game = scene("@.B");
    game.refused("talk blacksmith");
    assert_eq!(named(&game.run("move e \n talk blacksmith"), "say").len(), 1);
}
