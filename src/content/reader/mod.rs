//! Readers for RON and for map files.

pub mod map;
pub mod mentions;
pub mod ron;
