//! Battles, danger, rewards and deaths in words.

pub mod battle;
pub mod danger;
pub mod recap;
pub mod spoils;
