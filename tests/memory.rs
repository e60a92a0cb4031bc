//! A long game takes no more memory than a short one. This is a program of its own, with one test,
//! because it counts every allocation in the process.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use designborne::{Command, Content, Game};

#[path = "suite/sweep.rs"]
mod sweep;

struct Counting;

static LIVE_BYTES: AtomicUsize = AtomicUsize::new(0);

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LIVE_BYTES.fetch_add(layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LIVE_BYTES.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The void keeps killing what the graveyard and the bush spawn, so creatures come and go all game.
const PIT: &str = "\
#########
#.n.+.m.#
#.......#
###_@_###";
const CAP: usize = 3;
/// Buffers may still double once at a rare peak. One byte kept for each spawn would exceed this.
const SLACK_BYTES: usize = 1024;

#[test]
fn population_and_memory_stay_within_the_caps() {
    let turns = sweep::count(16_000, 100_000);
    // Reading the state costs far more than a turn does.
    let turns_between_counts = sweep::count(25, 1);
    let content = Content::builder().map("pit", PIT).start("pit").build().unwrap();
    let mut game = Game::new(&content, 0).unwrap();
    game.run("debug god on").unwrap();
    let wait: Command = "wait".parse().unwrap();
    let mut settled = 0;
    let mut late_births = 0;
    let mut most = 0;
    for turn in 1..=turns {
        let events = game.act(&wait).unwrap();
        if turn % turns_between_counts == 0 {
            let actors = game.state().actors;
            for kind in ["wandering_undead", "red_wolf"] {
                let living = actors.iter().filter(|actor| actor.kind == kind).count();
                assert!(living <= CAP, "{living} of {kind} on turn {turn}");
            }
            most = most.max(actors.len());
        }
        let is_birth = |text: &&str| text.ends_with("appears.");
        late_births += events.iter().filter_map(|event| event.message()).filter(is_birth).count();
        drop(events);
        if turn == turns / 10 {
            settled = LIVE_BYTES.load(Relaxed);
            late_births = 0;
        }
    }
    let live = LIVE_BYTES.load(Relaxed);
    println!("{settled} bytes grew to {live} over {late_births} spawns");
    assert_eq!((game.turn(), most), (turns, 2 * CAP));
    assert!(late_births > SLACK_BYTES, "only {late_births} spawns: a leak could hide");
    assert!(live <= settled + SLACK_BYTES, "{settled} bytes grew to {live}");
}
