//! Formulas and effects. Whatever shows odds or prices calls the function that rolls them.

pub mod battle;
pub mod birth;
pub mod combat;
pub mod conjuring;
pub mod defeat;
pub mod effect;
pub mod gear;
pub mod growth;
pub mod harm;
pub mod items;
pub mod landmark;
pub mod layout;
pub mod leap;
pub mod light;
pub mod magic;
pub mod nearest;
pub mod pace;
pub mod party;
pub mod pickup;
pub mod quests;
pub mod reach;
pub mod refit;
mod refusal;
pub mod reset;
mod scene;
#[cfg(test)]
mod shipped_tests;
pub mod shrine;
mod stage;
pub mod status;
pub mod story;
pub mod stowage;
pub mod talk;
pub mod terrain;
pub mod trade;
pub mod travel;
pub mod upkeep;
pub mod weather;

pub use refusal::Refusal;
pub use scene::Scene;
pub use stage::Stage;
