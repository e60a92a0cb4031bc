//! The character sheet, the arts, the pack and the party.

pub mod arts;
pub mod level;
mod outfit;
pub mod pack;
pub mod party;
pub mod sheet;
