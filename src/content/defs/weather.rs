use std::num::NonZeroU32;

use serde::Deserialize;

use super::{Condition, Cycle};
use crate::content::read::ron::Entries;
use crate::content::{CreatureId, FieldId, GroundId, Percent, PhaseId, Text};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Climate {
    #[serde(default)]
    pub when: Condition,
    /// How long a phase lasts, unless it says otherwise.
    pub turns: NonZeroU32,
    pub phases: Vec<Phase>,
}

impl Default for Climate {
    fn default() -> Self {
        Self { when: Condition::Always, turns: NonZeroU32::MIN, phases: Vec::new() }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    pub id: PhaseId,
    pub turns: Option<NonZeroU32>,
    pub sky: Option<Sky>,
    /// How each drop of rain falls.
    pub motion: Option<Cycle>,
    /// Told as the phase begins.
    #[serde(default)]
    pub text: Text,
    #[serde(default)]
    pub spawns: Entries<CreatureId, Percent>,
    #[serde(default)]
    pub damage: Entries<CreatureId, Percent>,
    /// HP a turn.
    #[serde(default)]
    pub heals: Entries<CreatureId, u32>,
    /// The field that it keeps on each of these grounds.
    #[serde(default)]
    pub covers: Entries<GroundId, FieldId>,
}

/// How a phase is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Sky {
    Sun,
    Rain,
}
