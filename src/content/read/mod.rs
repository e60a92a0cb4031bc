//! Readers for RON and for map files.

mod advice;
pub mod map;
pub mod mentions;
mod punctuation;
pub mod ron;
pub mod salvage;
pub mod vault;
