//! Items and their effects in words.

pub mod comparison;
pub mod gear;
pub mod item;
