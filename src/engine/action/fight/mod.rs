//! Blows, skills, spells and guarding.

pub mod cast;
pub mod guard;
pub mod monster_actions;
pub mod skill;
pub mod strike;
