//! Tiles, light, weather, shrines and trips between maps.

pub mod field;
pub mod hazard;
pub mod landmark;
pub mod light;
pub mod nearest;
pub mod shrine;
pub mod terrain;
pub mod travel;
pub mod weather;
