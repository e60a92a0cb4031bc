//! Menus, help and questions.

pub mod actions;
pub mod help;
pub mod leaving;
pub mod listing;
pub mod long_notes;
pub mod prompt;
