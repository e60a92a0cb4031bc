//! `designborne play`.

use std::hash::{BuildHasher, RandomState};

use super::Failure;
use super::args::PlayArgs;
use crate::game::Game;
use crate::ui;

pub fn run(args: &PlayArgs) -> Result<(), Failure> {
    let content = args.world.builder().build()?;
    let game = Game::new(&content, args.world.seed.unwrap_or_else(fresh_seed))?;
    let game = if args.permadeath { game.with_permadeath() } else { game };
    ui::play(game).map_err(|error| Failure::Unusable(error.to_string()))
}

/// Short enough to read out to a friend. The standard hasher is keyed at random by the system.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
