//! Looking, aiming, and the map of known places.

pub mod cursor;
pub mod inspect;
pub mod overview;
pub mod target;
pub mod vista;
