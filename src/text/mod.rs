//! The game in words: what is here, what things are, and what can be done. Every figure comes from
//! the function that the rules use.

pub mod ability;
mod aim;
pub mod belongings;
pub mod character;
mod choice;
pub mod codex;
mod command;
pub mod event;
pub mod fight;
mod game;
pub mod glyphs;
pub mod ground;
pub mod items;
pub mod journal;
pub mod missing;
pub mod page;
mod possible;
pub mod preview;
mod refusal;
pub mod run;
mod surroundings;
mod tile;
pub mod weather;

pub use aim::{Aimed, faces_a_gap, lantern, lantern_command};
pub use belongings::comparison::changes;
pub use belongings::gear::slot_name;
pub use belongings::item::{item_facts, item_summary, upgrade_change};
pub use character::condition::{Condition, condition_list, conditions};
pub use choice::{Choice, choice, commands_here, skill_commands};
pub use command::{deed, stance_summary};
pub use refusal::{WALLET_KEY, naming_wallet_key, refusal};
pub use surroundings::{bearing, standing_on_a_mark, surroundings};
pub use tile::{
    Description, hides_a_touch, is_landmark, marked_tiles, notable_tiles, tile, tile_in_words,
};
