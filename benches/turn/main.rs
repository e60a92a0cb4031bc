//! What turns cost without a screen. Loading is not timed. See docs/performance.md.

mod scenes;

use designborne::Game;
use divan::Bencher;
use divan::counter::ItemsCount;

fn main() {
    divan::main();
}

/// Each sample plays the same turns, on its own copy of the game.
fn play(bencher: Bencher<'_, '_>, game: &Game) {
    let steps = scenes::steps(game);
    // Maps and talk are parsed when they are first met, which counts as loading.
    let mut rehearsal = game.clone();
    for step in &steps {
        _ = rehearsal.act(step);
    }
    drop(rehearsal);
    let bencher = bencher.counter(ItemsCount::new(scenes::TURNS)).with_inputs(|| game.clone());
    bencher.bench_local_refs(|game| scenes::measured_turns(game, &steps));
}

#[divan::bench(args = [1000, 10_000], sample_size = 1)]
fn creatures(bencher: Bencher<'_, '_>, count: usize) {
    play(bencher, &scenes::sanctuary(1000, count));
}

#[divan::bench(args = [100, 1000, 2000], sample_size = 1)]
fn empty(bencher: Bencher<'_, '_>, side: usize) {
    play(bencher, &scenes::sanctuary(side, 0));
}

#[divan::bench(sample_size = 1)]
fn burning_meadow(bencher: Bencher<'_, '_>) {
    play(bencher, &scenes::burning_meadow());
}

#[divan::bench(args = ["town", "county", "sewer_2"], sample_size = 1)]
fn party(bencher: Bencher<'_, '_>, map: &str) {
    play(bencher, &scenes::campaign(map));
}
