//! Sweeps over many seeds, which take too long for `cargo test`.

mod danger;
mod kills;
