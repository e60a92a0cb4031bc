//! Whole games, played by the bot and replayed from its recordings.

use std::fs;
use std::sync::LazyLock;

use serde_json::Value;

use crate::input::program::Folder;
use crate::sweep::count;

/// Campaigns are slow, so the tests that need whole ones share these.
pub static WAKING: LazyLock<Campaigns> = LazyLock::new(|| Campaigns::play("ending_wake", 3));

/// Games that the bot has won, on seeds that count up from 0.
pub struct Campaigns {
    goal: &'static str,
    /// What `bot --json` printed for each game.
    pub reports: Vec<Value>,
    pub recordings: Vec<String>,
}

impl Campaigns {
    fn play(goal: &'static str, games: u64) -> Self {
        let folder = Folder::with(&[]);
        let args = format!("bot --goal {goal} --games {games} --json --record game.script");
        let outcome = folder.run(&args, "");
        assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
        let reports = outcome.json();
        assert_eq!(reports.len() as u64, games);
        let mut recordings = Vec::new();
        for (seed, report) in reports.iter().enumerate() {
            assert_eq!(report["seed"], seed);
            assert_eq!(report["won"], true, "seed {seed}: {}", report["why"]);
            let name =
                if games == 1 { "game.script".into() } else { format!("game-{seed}.script") };
            recordings.push(fs::read_to_string(folder.path().join(name)).unwrap());
        }
        Self { goal, reports, recordings }
    }

    /// A recording must lead to the same world as its game. The small count replays only the first.
    fn assert_replays(&self) {
        let games = self.reports.iter().zip(&self.recordings);
        for (report, recording) in games.take(count(1, self.reports.len() as u64) as usize) {
            let end = Folder::with(&[]).last_state("--quiet", recording);
            assert_eq!(end["hash"], report["hash"]);
            assert_eq!(end["debugged"], false);
            assert!(end["flags"].as_array().unwrap().contains(&self.goal.into()));
        }
    }

    /// Each game must have gained levels, used the town, and done each of `also`.
    fn assert_played_the_realm(&self, also: &[&str]) {
        for report in &self.reports {
            let seed = &report["seed"];
            for activity in ["rests", "lessons", "purchases", "sales", "hires"].iter().chain(also) {
                assert!(report["deeds"][activity].as_u64() > Some(0), "seed {seed}: no {activity}");
            }
            assert!(report["level"].as_u64() > Some(10));
        }
    }
}

#[test]
#[ignore = "long"]
fn the_bot_reaches_the_sacred_tree() {
    Campaigns::play("reached_tree", count(1, 10)).assert_replays();
}

#[test]
#[ignore = "long"]
fn the_bot_defeats_the_lich() {
    let campaigns = Campaigns::play("lich_defeated", count(1, 3));
    campaigns.assert_replays();
    campaigns.assert_played_the_realm(&[]);
}

#[test]
#[ignore = "long"]
fn the_bot_reaches_the_waking_ending() {
    WAKING.assert_replays();
    WAKING.assert_played_the_realm(&["battles", "leaps"]);
}

#[test]
#[ignore = "long"]
fn the_bot_reaches_the_dreaming_ending() {
    let campaigns = Campaigns::play("ending_dream", count(1, 3));
    campaigns.assert_replays();
    campaigns.assert_played_the_realm(&["battles", "leaps"]);
}
