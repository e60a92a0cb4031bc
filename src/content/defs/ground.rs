use serde::Deserialize;

use super::{CapabilitySpec, Look};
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
}

impl Default for GroundDef {
    fn default() -> Self {
        Self {
            name: "forgotten ground".into(),
            look: Look::default(),
            about: Text::default(),
            capabilities: Vec::new(),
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
    pub item: Option<ItemId>,
    pub amount: Option<std::num::NonZeroU32>,
}
