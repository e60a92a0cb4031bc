//! The character's figures and growth in words.

pub mod boons;
pub mod condition;
pub mod lesson;
pub mod sheet;
