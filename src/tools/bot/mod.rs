//! A player that is a program. It gives the commands that anyone could, and knows what a player
//! could see or read: the remembered map, whoever is in sight, descriptions, odds and the journal.

mod answer;
mod appraise;
mod brain;
mod discipline;
mod fight;
pub mod goals;
mod lookahead;
mod notes;
mod report;
mod shopping;
mod style;
mod tactics;
mod tricks;
mod view;

mod upkeep;

pub use brain::Bot;
use report::audit::Audit;
pub use report::report;
use report::stats::{Build, GameStats};
use serde::Serialize;
pub use style::Style;

use crate::content::ArtId;
use crate::engine::action::Command;
use crate::engine::game::Game;

/// It gives up after this many commands without progress in the story, or this many in all.
const PATIENCE: u32 = 40_000;
const MAX_COMMANDS: u32 = 400_000;

/// How one game went.
#[derive(Default, Serialize)]
pub struct Outcome {
    pub seed: u64,
    pub won: bool,
    pub turns: u64,
    pub deaths: u32,
    pub level: u32,
    /// Why it stopped.
    pub why: String,
    pub hash: String,
    /// As in the state.
    pub mode: &'static str,
    pub calling: &'static str,
    pub score: u32,
    /// Where it ended, and the arts that it then knew.
    pub map: &'static str,
    pub arts: Vec<ArtId>,
    /// How many levels of a run it left behind.
    #[serde(skip)]
    pub levels_left: usize,
    #[serde(flatten)]
    build: Build,
    #[serde(flatten)]
    stats: GameStats,
    #[serde(skip_serializing_if = "Option::is_none")]
    audit: Option<Audit>,
}

impl Outcome {
    pub fn crashed(seed: u64) -> Self {
        Self { seed, why: "crashed".into(), ..Self::default() }
    }
}

/// `watch` hears of each command before it is given. An audit forecasts every command, and compares
/// that with what happens.
pub fn play(
    game: &mut Game,
    mut bot: Bot,
    is_audited: bool,
    mut watch: impl FnMut(Command, &Game),
) -> Outcome {
    let goal = bot.goal;
    let mut audit = is_audited.then(Audit::default);
    let mut stats = GameStats::default();
    let is_won = |game: &Game| {
        let world = game.view().world;
        goal.map_or(world.has_won, |goal| world.flags.contains(&goal))
    };
    let mut given = 0;
    let mut most_reached = 0;
    let mut progressed_at = 0;
    let why = loop {
        let world = game.view().world;
        let reached =
            world.flags.len() + world.elsewhere.len() + world.quests.values().sum::<usize>();
        if reached != most_reached {
            most_reached = reached;
            progressed_at = given;
        }
        let stuck = |bot: &Bot, why: &str| match bot.unfinished(game) {
            Some(step) => format!("{why}, on {}, at {step}", world.map.id),
            None => format!("{why}, on {}", world.map.id),
        };
        if is_won(game) {
            break goal.map_or("won".to_owned(), |goal| format!("reached {goal}"));
        } else if world.fallen.is_some() {
            break format!("died on {}", world.map.id);
        } else if game.is_over() {
            break "the game ended without the goal".to_owned();
        } else if given - progressed_at >= PATIENCE || given >= MAX_COMMANDS {
            break stuck(&bot, "no progress");
        }
        let Some(command) = bot.next(game) else { break stuck(&bot, "nothing left to try") };
        let map = world.map.id;
        watch(command, game);
        let expected = audit.as_mut().map(|audit| audit.before(game, command));
        let events = bot.give(game, command);
        if let Some((audit, expected)) = audit.as_mut().zip(expected) {
            audit.after(&expected, game, &events);
        }
        stats.note(game.view(), map, &events);
        stats.note_turns(game.view(), map, bot.purpose);
        given += 1;
    };
    let world = game.view().world;
    let state = game.state();
    Outcome {
        seed: world.seed,
        won: is_won(game),
        turns: world.turn.0,
        deaths: world.deaths,
        level: world.player().level.get(),
        why,
        hash: game.hash(),
        mode: state.mode,
        calling: state.calling,
        score: state.score,
        map: state.map,
        arts: game.view().arts(world.player()).collect(),
        levels_left: world.run.as_ref().map_or(0, |run| run.route.len()),
        build: Build::of(game.view()),
        stats,
        audit,
    }
}
