//! Sweeps over many seeds, which take too long for `cargo test`.

mod boss;
mod campaigns;
mod check;
mod danger;
mod kills;
mod loops;
mod night;
mod seeds;
