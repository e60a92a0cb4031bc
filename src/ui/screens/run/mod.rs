//! The screens that only a run has.

pub mod page;
pub mod shrine;
pub mod stairs;
