//! Blows, skills, spells and guarding.

pub mod ability;
pub mod guard;
pub mod monster_actions;
pub mod strike;
