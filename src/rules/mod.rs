//! Formulas and effects. Whatever shows odds or prices calls the function that rolls them.

pub mod combat;
pub mod defeat;
pub mod effect;
pub mod items;
pub mod nearest;
pub mod refit;
pub mod reset;
pub mod shrine;
mod stage;
pub mod talk;
pub mod trade;
pub mod travel;
pub mod upkeep;
pub mod weather;

pub use stage::{Refusal, Scene, Stage};
