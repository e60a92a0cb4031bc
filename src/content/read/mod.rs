//! Readers for RON and for map files.

mod advice;
mod divider;
pub mod drawing;
pub mod map;
pub mod mentions;
pub mod outline;
mod punctuation;
pub mod ron;
mod rows;
pub mod salvage;
pub mod tidy;
pub mod tokens;
pub mod vault;
