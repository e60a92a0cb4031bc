//! Parts that several screens share.

mod list;

pub use list::{List, Pressed, Row};
