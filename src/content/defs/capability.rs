//! What a ground can do. The `capability` module gives each its behaviour.

use serde::{Deserialize, Serialize};

use super::{Condition, Effect};
use crate::content::{Chance, CreatureId, ItemId, MapId, MarkId, Percent};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CapabilitySpec {
    /// Nobody enters.
    Solid,
    /// Nobody sees through.
    Opaque,
    /// Enemies neither enter nor spawn here.
    Ward,
    /// Kills whoever ends a move here, unless immune.
    Void,
    Drinkable(Drinkable),
    Spawner(Spawner),
    Lock(Lock),
    Gate(Gate),
    Touch(Touch),
    Shrine(Shrine),
    /// A gate to the shrines that are lit.
    Waygate,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drinkable {
    #[serde(default)]
    pub hp: u32,
    #[serde(default)]
    pub stamina: Percent,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawner {
    pub creature: CreatureId,
    pub chance: Chance,
    /// How many of its own spawns may live at once, if not the rules' figure.
    pub cap: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lock {
    pub key: ItemId,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gate {
    #[serde(default)]
    pub to: Vec<Destination>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Destination {
    pub map: MapId,
    pub at: Option<MarkId>,
}

/// Answers the player's hand or foot. Of several on one tile, the first whose condition holds runs.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Touch {
    #[serde(default)]
    pub when: Condition,
    pub effects: Vec<Effect>,
}

/// A place to rest and save, and a way back to the start.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shrine {
    /// Once lit, a waygate leads here while this holds.
    #[serde(default)]
    pub reached_when: Condition,
}
