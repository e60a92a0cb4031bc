//! Actions with items.

pub mod inventory;
pub mod repack;
pub mod trade;
pub mod using;
