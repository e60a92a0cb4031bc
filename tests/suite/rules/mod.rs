//! Each rule, drawn as a small map.

mod boss;
mod death;
mod debug;
mod enemies;
mod gates;
mod grounds;
mod items;
mod road;
mod routes;
mod shrines;
mod smithy;
mod spawners;
mod talk;
mod traveller;
pub mod trials;
mod turn;
mod weapons;
mod weather;
