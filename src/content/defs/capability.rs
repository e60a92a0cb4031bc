//! What a ground can do. The `capability` module gives each its behaviour.

use serde::{Deserialize, Serialize};

use super::{Affliction, Condition, Effect, Gift, TerrainSpec};
use crate::content::{Chance, CreatureId, FieldId, GroundId, ItemId, MapId, MarkId, Percent, Text};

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
    Chest(Chest),
    Hazard(Hazard),
    Search(Search),
    Turns(Turns),
    /// A place to rest.
    Bed,
    /// Opens the stash, which is the same everywhere.
    Stash,
    /// Something to swing from.
    Post,
    /// This field lies here from the start.
    Field(FieldId),
    /// The creature that is drawn here starts asleep.
    Asleep,
    /// Words that are read by looking at the tile, or by walking into it or onto it.
    Sign(Text),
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
    /// It lets nobody through until this holds, and says `refusal`.
    #[serde(default)]
    pub when: Condition,
    pub refusal: Option<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Destination {
    pub map: MapId,
    pub at: Option<MarkId>,
}

/// Effects that run when the player steps on the tile or walks into it. If a tile has several,
/// the first whose condition holds runs.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Touch {
    #[serde(default, deserialize_with = "Condition::deserialize_with_dice")]
    pub when: Condition,
    /// After its first time on a tile, it is passed over there.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub once: bool,
    pub effects: Vec<Effect>,
}

/// A place to rest and save, and a way back to the start.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shrine {
    /// Once lit, waygates and other shrines lead here while this holds.
    #[serde(default)]
    pub reached_when: Condition,
}

/// A chest, a barrel or a fruit tree: it spills what it holds at a touch.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chest {
    pub holds: Contents,
    /// The ground that is left.
    pub leaves: GroundId,
    /// As in "you open the chest".
    pub verb: Option<Text>,
}

/// Up to three items.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Gift>", into = "Vec<Gift>")]
pub struct Contents(Vec<Gift>);

impl Contents {
    pub const MOST: usize = 3;

    pub fn gifts(&self) -> &[Gift] {
        &self.0
    }
}

impl TryFrom<Vec<Gift>> for Contents {
    type Error = &'static str;

    fn try_from(gifts: Vec<Gift>) -> Result<Self, Self::Error> {
        let fits = gifts.len() <= Self::MOST;
        fits.then_some(Self(gifts)).ok_or("a chest holds up to 3 items; add a second chest")
    }
}

impl From<Contents> for Vec<Gift> {
    fn from(contents: Contents) -> Self {
        contents.0
    }
}

/// Hurts whoever comes here. It can kill an enemy, but spares the party's last HP.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    #[serde(default)]
    pub damage: u32,
    pub inflicts: Option<Affliction>,
    /// Whoever resists this field resists the damage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub element: Option<FieldId>,
}

/// What searching a landmark finds, once. If a tile has several, the first unused one whose
/// condition holds runs.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Search {
    #[serde(default)]
    pub when: Condition,
    pub effects: Vec<Effect>,
}

/// The tile becomes another, for good, once the condition holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turns {
    pub when: Condition,
    pub into: TerrainSpec,
}
