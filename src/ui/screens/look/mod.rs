//! Looking, aiming, and the map of known places.

pub mod cursor;
pub mod look;
pub mod overview;
pub mod target;
pub mod vista;
