//! Resting, growing and dealing with henchmen.

pub mod growth;
pub mod henchmen;
pub mod learn;
pub mod outfit;
pub mod pray;
pub mod rest;
