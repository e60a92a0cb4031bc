//! The character sheet, the pack and the party.

pub mod level;
pub mod pack;
pub mod party;
pub mod sheet;
