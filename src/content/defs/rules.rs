use serde::Deserialize;

use super::Cycle;
use crate::content::{
    CreatureId, FlagId, GroundId, ItemId, MapId, PaletteId, Percent, SceneId, Text,
};

/// The figures and ids that the rules themselves need.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub start: MapId,
    /// One line for the title screen: what the game on `start` is, and how long it takes.
    pub about: Option<Text>,
    /// The flags that end a game that begins on `start`. `check` tests that each can be set.
    #[serde(default)]
    pub endings: Vec<FlagId>,
    pub hero: CreatureId,
    /// The item that is money once used.
    pub currency: ItemId,
    pub open_ground: GroundId,
    pub indoor_ground: GroundId,
    pub palette: PaletteId,
    /// In tiles.
    pub sight: u8,
    pub stamina_regain: Percent,
    pub spawner_cap: u32,
    /// Shown when a game that began on `start` is won.
    pub credits: Option<SceneId>,
    /// For each creature whose look has no motion of its own.
    pub breathing: Option<Cycle>,
}
