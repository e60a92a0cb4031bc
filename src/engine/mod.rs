//! The game itself. It knows no terminal, file or clock.

pub mod action;
pub mod behaviour;
pub mod capability;
pub mod game;
pub mod rules;
pub mod world;
