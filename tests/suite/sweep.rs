//! The sizes of the tests that sweep over many cases. `docs/testing.md` tells how to run them.

/// `full` when `DESIGNBORNE_SWEEP` is `full`, and otherwise `quick`, which is what `.ci/run` does.
pub fn count(quick: u64, full: u64) -> u64 {
    let is_full = std::env::var("DESIGNBORNE_SWEEP").is_ok_and(|size| size == "full");
    if is_full { full } else { quick }
}
