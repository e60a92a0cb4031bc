//! Readers for RON and for map files.

mod advice;
pub mod map;
pub mod mentions;
pub mod ron;
pub mod salvage;
pub mod skim;
pub mod vault;
