//! What the bot wants next, and where to find it.

pub mod agenda;
pub mod course;
pub mod journal;
pub mod lead;
pub mod needs;
pub mod quest_items;
