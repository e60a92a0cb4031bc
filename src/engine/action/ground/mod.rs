//! Actions on the tiles in reach.

pub mod drink;
pub mod search;
pub mod touch;
