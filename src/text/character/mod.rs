//! The character's figures and growth in words.

pub mod condition;
pub mod lesson;
pub mod rewards;
pub mod sheet;
