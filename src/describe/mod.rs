//! The game in words: what is here, what things are, and what can be done. Every figure comes from
//! the function that the rules use.

mod aim;
pub mod battle;
pub mod boons;
mod choice;
mod comparison;
mod condition;
mod cue;
pub mod danger;
mod effect;
mod gear;
mod item;
pub mod journal;
pub mod lesson;
pub mod page;
pub mod recap;
pub mod sheet;
pub mod spoils;
mod surroundings;
mod tile;
mod wording;

pub use aim::{Aimed, faces_a_gap, lantern, lantern_order};
pub use choice::{Choice, choice, orders_here, skill_orders};
pub use comparison::changes;
pub use condition::{Condition, condition_list, conditions};
pub use cue::is_cued;
pub use gear::slot_name;
pub use item::{item_facts, item_summary, spell_summary, upgrade_change};
pub use surroundings::{bearing, surroundings};
pub use tile::{is_landmark, notable_tiles, tile, tile_in_words};
pub use wording::stance_summary;
