//! Resting, growing and dealing with henchmen.

pub mod growth;
pub mod henchmen;
pub mod rest;
