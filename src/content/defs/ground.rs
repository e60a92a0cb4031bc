use serde::Deserialize;

use super::{CapabilitySpec, Condition, Look, TerrainSpec};
use crate::content::{CreatureId, GroundId, ItemId, MarkId, Text};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroundDef {
    pub name: Text,
    pub look: Look,
    #[serde(default)]
    pub about: Text,
    #[serde(default)]
    pub capabilities: Vec<CapabilitySpec>,
    pub withers_to: Option<GroundId>,
}

impl Default for GroundDef {
    fn default() -> Self {
        Self {
            name: "forgotten ground".into(),
            look: Look::default(),
            about: Text::default(),
            capabilities: Vec::new(),
            withers_to: None,
        }
    }
}

/// What one glyph of a map stands for.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LegendEntry {
    pub ground: Option<GroundId>,
    pub capabilities: Vec<CapabilitySpec>,
    pub mark: Option<MarkId>,
    pub actor: Option<CreatureId>,
    /// The actor is there only while this holds.
    pub when: Option<Condition>,
    pub item: Option<ItemId>,
    pub amount: Option<std::num::NonZeroU32>,
}

impl LegendEntry {
    /// Its terrain, with `ground` where it names none.
    pub fn over(&self, ground: GroundId) -> TerrainSpec {
        TerrainSpec {
            ground: self.ground.unwrap_or(ground),
            capabilities: self.capabilities.clone(),
        }
    }
}
