//! A player that is a program. It gives the orders that anyone could, and knows what a player
//! could see or read: the remembered map, whoever is in sight, descriptions, odds and the journal.

mod answer;
mod appraise;
mod brain;
pub mod goals;
mod knowledge;
mod notes;
mod report;
mod shopping;
mod style;
mod tactics;

mod upkeep;

pub use brain::Bot;
use report::audit::{Audit, Auditor};
use report::chronicle::Chronicle;
pub use report::report;
use serde::Serialize;
pub use style::Style;

use crate::content::FlagId;
use crate::engine::action::CommandKind;
use crate::engine::game::Game;

/// Orders that it gives while the story stands still, and in all, before it gives up.
const PATIENCE: u32 = 40_000;
const MOST_ORDERS: u32 = 400_000;

/// How one game went.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Outcome {
    pub seed: u64,
    pub won: bool,
    pub turns: u64,
    pub deaths: u32,
    pub level: u32,
    /// Why it stopped.
    pub why: String,
    pub hash: String,
    #[serde(flatten)]
    chronicle: Chronicle,
    #[serde(skip_serializing_if = "Option::is_none")]
    audit: Option<Audit>,
}

/// How the bot is to play.
#[derive(Clone, Copy, Default)]
pub struct Setup {
    pub style: Style,
    /// The flag to play for. Without one, it plays until the game is won.
    pub goal: Option<FlagId>,
    /// Whether to forecast every order, and hold that against what happens.
    pub is_audited: bool,
}

impl Outcome {
    pub fn crashed(seed: u64, why: String) -> Self {
        Self { seed, why, ..Self::default() }
    }
}

/// `watch` hears of each order before it is given.
pub fn play(game: &mut Game, setup: Setup, mut watch: impl FnMut(CommandKind, &Game)) -> Outcome {
    let Setup { style, goal, is_audited } = setup;
    let mut auditor = is_audited.then(Auditor::default);
    let mut bot = Bot::new(style, goal);
    let mut chronicle = Chronicle::default();
    let is_won = |game: &Game| {
        let world = game.view().world;
        goal.map_or(world.has_won, |goal| world.flags.contains(&goal))
    };
    let mut given = 0;
    let mut progress = (0, 0);
    let why = loop {
        let world = game.view().world;
        let reached =
            world.flags.len() + world.elsewhere.len() + world.quests.values().sum::<usize>();
        progress = if reached == progress.0 { progress } else { (reached, given) };
        let stuck = |bot: &Bot, why: &str| match bot.unfinished(game) {
            Some(step) => format!("{why}, on {}, at {step}", world.map.id),
            None => format!("{why}, on {}", world.map.id),
        };
        if is_won(game) {
            break goal.map_or("won".to_owned(), |goal| format!("reached {goal}"));
        } else if game.is_over() {
            break "the game ended without the goal".to_owned();
        } else if given - progress.1 >= PATIENCE || given >= MOST_ORDERS {
            break stuck(&bot, "no progress");
        }
        let Some(command) = bot.next(game) else { break stuck(&bot, "nothing left to try") };
        let map = world.map.id;
        watch(command, game);
        let expected = auditor.as_mut().map(|auditor| auditor.before(game, command));
        let events = bot.give(game, command);
        if let (Some(auditor), Some(expected)) = (&mut auditor, expected) {
            auditor.after(&expected, game, &events);
        }
        chronicle.note(game.view(), map, &events);
        given += 1;
    };
    let world = game.view().world;
    Outcome {
        seed: world.seed,
        won: is_won(game),
        turns: world.turn.0,
        deaths: world.deaths,
        level: world.player().level.get(),
        why,
        hash: game.hash(),
        chronicle,
        audit: auditor.map(|auditor| auditor.audit),
    }
}
