//! The character's figures and growth in words.

pub mod arts;
pub mod condition;
pub mod glossary;
pub mod lesson;
pub mod outfit;
pub mod rewards;
pub mod sheet;
