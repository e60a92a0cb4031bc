//! The game in words: what is here, what things are, and what can be done. Every figure comes from
//! the function that the rules use.

mod choice;
mod comparison;
mod cue;
mod item;
pub mod recap;
mod surroundings;
mod tile;

pub use choice::{Choice, choice, orders_here, skill_orders};
pub use comparison::change;
pub use cue::is_cued;
pub use item::{item_facts, item_summary, upgrade_change};
pub use surroundings::{bearing, surroundings};
pub use tile::{is_landmark, notable_tiles, tile, tile_in_words};
