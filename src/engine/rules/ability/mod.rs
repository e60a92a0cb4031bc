//! Effects, spells and leaps.

pub mod conjuring;
pub mod effect;
pub mod judge;
pub mod leap;
pub mod magic;
