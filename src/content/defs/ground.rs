use serde::Deserialize;

use super::{CapabilitySpec, Condition, Look, Modifier, Prize, TerrainSpec, Trigger};
use crate::content::{CreatureId, FieldId, GroundId, ItemId, MarkId, Name, Text};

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
    /// What fields meet it as, such as "grass" or "water".
    pub material: Option<Name>,
    /// These are held by whoever stands on it.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

impl Default for GroundDef {
    fn default() -> Self {
        Self {
            name: "forgotten ground".into(),
            look: Look::default(),
            about: Text::default(),
            capabilities: Vec::new(),
            withers_to: None,
            material: None,
            modifiers: Vec::new(),
            triggers: Vec::new(),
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
    /// The actor starts asleep.
    pub asleep: bool,
    /// A field that lies here from the start, and stays.
    pub field: Option<FieldId>,
    pub item: Option<ItemId>,
    pub amount: Option<std::num::NonZeroU32>,
    /// In a mode's vault, an item from the mode's tables.
    pub prize: Option<Prize>,
    /// In a mode's vault, one of the region's creatures.
    pub guard: bool,
}

impl LegendEntry {
    /// Its terrain, with `ground` where it names none.
    pub fn over(&self, ground: GroundId) -> TerrainSpec {
        let mut capabilities = self.capabilities.clone();
        capabilities.extend(self.field.map(CapabilitySpec::Field));
        capabilities.extend(self.asleep.then_some(CapabilitySpec::Asleep));
        TerrainSpec { ground: self.ground.unwrap_or(ground), capabilities }
    }
}
