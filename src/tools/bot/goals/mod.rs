//! What the bot wants next, and where to find it.

pub mod agenda;
pub mod course;
pub mod descent;
pub mod directions;
pub mod errands;
pub mod journal;
pub mod needs;
pub mod objective;
pub mod quest_items;
