//! Turns what the search could not reach, leave or finish into findings.

mod mistakes;
mod rooms;
pub mod starts;
mod story;
mod verdict;
