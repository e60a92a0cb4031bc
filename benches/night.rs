//! What the Long Night costs: a level, and a hundred runs of the bot. See docs/performance.md.

use std::process::{Command, Stdio};

use designborne::{Content, Game};
use divan::Bencher;

fn main() {
    divan::main();
}

/// The trip down generates the level, each time from another seed.
#[divan::bench(args = ["night_2", "night_4", "night_12"], sample_count = 200, sample_size = 1)]
fn level(bencher: Bencher<'_, '_>, level: &str) {
    let content = Content::builder().build().expect("the built-in game loads");
    let trip = format!("debug teleport {level}").parse().expect("it is a command");
    let mut seeds = 0..;
    let mut begin = || Game::new_run(&content, seeds.next().unwrap_or(0), "night", None, 0);
    bencher
        .with_inputs(|| begin().expect("a run begins"))
        .bench_local_refs(|game| game.act(&trip).is_ok());
}

#[divan::bench(sample_count = 1, sample_size = 1)]
fn a_hundred_careful_runs() {
    let mut bot = Command::new(env!("CARGO_BIN_EXE_designborne"));
    bot.args("bot --mode night --games 100 --seed 50000".split(' ')).stdout(Stdio::null());
    assert!(bot.status().is_ok_and(|status| status.success()));
}
