use serde::Deserialize;

use super::Condition;
use crate::content::{CreatureId, GroundId, ItemId, MapId, Percent, Runes, Text};

/// A lesson that is shown when it comes up, until it has been learned.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hint {
    /// All must hold.
    #[serde(default)]
    pub when: Vec<Cue>,
    /// What proves it learned. Without this, being on screen for a while does.
    pub until: Option<Cue>,
    /// An action's name in braces stands for its key.
    pub text: Text,
    /// What `--plain` says instead. Without this, it says nothing.
    pub spoken: Option<Text>,
}

/// Something that the player can see to be so.
#[derive(Debug, Deserialize)]
pub enum Cue {
    Holds(Condition),
    Not(Box<Cue>),
    OnMap(MapId),
    OnGround(GroundId),
    OnItem,
    Sees(CreatureId),
    SeesEnemy,
    /// Someone whose one blow could kill.
    SeesDeadly,
    SeesGround(GroundId),
    SeesItem(ItemId),
    Armed,
    HpBelow(Percent),
    /// At least this much.
    Wallet(Runes),
    Died,
    /// Only a hint with this cue is shown in a battle.
    InBattle,
    OnOverworld,
    InTheDark,
    SeesCalmed,
    SeesWindUp,
    HasQuest,
    /// A rest would bring a gain.
    GainWaiting,
    HasTraining,
    EnergyBelow(Percent),
    Ailing,
    Burdened,
    /// Carries something for a part of the body that is bare.
    CouldWear,
}
