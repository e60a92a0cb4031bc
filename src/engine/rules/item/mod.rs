//! Carrying, wearing and trading.

pub mod affix;
pub mod capacity;
pub mod gear;
pub mod items;
pub mod pickup;
pub mod stake;
pub mod trade;
