//! The forecast of danger, and the questions that rest on it.

mod figures;
mod questions;
pub mod random_scenes;
