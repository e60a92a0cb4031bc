//! What the pilot knows before it plays: names, and never places.

/// The maps, in the order in which they are crossed.
pub const ROAD: [&str; 5] =
    [HOME, "burial_ground", "ancient_woods", "watchers_glade", "overgrown_sanctuary"];
pub const HOME: &str = "abandoned_village";
pub const GOAL: &str = "sacred_tree";
pub const BOSS: &str = "abxervyer";
pub const BOSS_DEFEATED: &str = "abxervyer_defeated";

pub const SMITH: &str = "blacksmith";
pub const WATER: &str = "puddle";
pub const KEY: &str = "old_key";
pub const RUNES: &str = "runes";
pub const VIAL: &str = "healing_vial";
pub const BERRY: &str = "bloodberry";
pub const VIAL_UPGRADE_PRICE: u32 = 250;

/// The worst first.
const WEAPONS: [&str; 3] = ["great_knife", "broadsword", "giant_hammer"];

/// Higher is better; `None`, for what is no weapon, is lowest.
pub fn weapon_rank(item: &str) -> Option<usize> {
    WEAPONS.iter().position(|&weapon| weapon == item)
}
