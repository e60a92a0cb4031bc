//! Battles, danger, rewards and deaths in words.

pub mod battle;
pub mod danger;
pub mod next_move;
pub mod recap;
pub mod risk;
pub mod spoils;
