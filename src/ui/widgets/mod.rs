//! Parts that several screens share.

mod field;
mod letters;
mod list;
mod menu;
pub mod picture;
pub mod portrait;

pub use field::Field;
pub use list::{List, Pressed, Row};
pub use menu::Menu;
