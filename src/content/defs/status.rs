//! Ailments, enchantments and whatever else lasts a while.

use serde::{Deserialize, Serialize};

use super::{Modifier, Quality, Trigger, expanded_when_read};
use crate::content::{Chance, ColourId, Percent, StatusId, Text};

#[derive(Debug, Default, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct StatusDef {
    /// As in "you are poisoned".
    pub name: Text,
    pub colour: Option<ColourId>,
    /// Constitution resists it, and a cure-all ends it.
    #[serde(default)]
    pub ailment: bool,
    /// Without this, it lasts until a cure, a rest or a death. A stun counts actions.
    pub turns: Option<u16>,
    /// HP a turn. It never takes the party's last.
    #[serde(default)]
    pub harm: u32,
    /// HP a step.
    #[serde(default)]
    pub harm_moving: u32,
    /// HP regained a turn.
    #[serde(default)]
    pub mends: u32,
    /// Energy a step.
    #[serde(default)]
    pub tires: u32,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// These five are short for the modifiers of the same names.
    dealt: Option<Percent>,
    taken: Option<Percent>,
    time: Option<Percent>,
    healing: Option<Percent>,
    aim: Option<Percent>,
}

expanded_when_read!(StatusDef);

impl StatusDef {
    fn expanded(mut self) -> Self {
        self.modifiers.extend(self.dealt.map(Modifier::Dealt));
        self.modifiers.extend(self.taken.map(Modifier::Taken));
        self.modifiers.extend(self.time.map(Modifier::Time));
        self.modifiers.extend(self.healing.map(Modifier::Healing));
        self.modifiers.extend(self.aim.map(Modifier::Aim));
        self
    }

    /// How it takes a creature's choices away, if it does.
    pub fn control(&self) -> Option<Quality> {
        self.modifiers.iter().find_map(|modifier| match *modifier {
            Modifier::Is(quality) if quality.is_control() => Some(quality),
            _ => None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Affliction {
    pub status: StatusId,
    pub chance: Chance,
}
