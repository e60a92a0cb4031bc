//! The game in words: what is here, what things are, and what can be done. Every figure comes from
//! the function that the rules use.

mod choice;
mod item;
mod surroundings;
mod tile;

pub use choice::{Choice, choice, orders_here, skill_orders};
pub use item::{item_facts, item_summary, upgrade_change};
pub use surroundings::surroundings;
pub use tile::tile;
