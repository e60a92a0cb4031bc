//! Faults that show without following a player through the game.

pub mod entries;
pub mod journal;
pub mod layout;
pub mod levels;
pub mod modes;
pub mod names;
