use serde::Deserialize;

use super::{Effect, Look};
use crate::content::{Chance, Percent, SkillId, Text};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemDef {
    pub name: Text,
    /// If it is not the name with an "s".
    pub plural: Option<Text>,
    pub look: Look,
    #[serde(default)]
    pub about: Text,
    /// Cannot be sold, and the last one cannot be put down.
    #[serde(default)]
    pub essential: bool,
    /// What using one up does.
    #[serde(default)]
    pub effects: Vec<Effect>,
    pub weapon: Option<Weapon>,
    pub upgrade: Option<Upgrade>,
}

impl ItemDef {
    pub fn plural(&self) -> String {
        self.plural.as_ref().map_or_else(|| format!("{}s", self.name), Text::to_string)
    }

    pub fn effects_at(&self, upgrades: u32) -> &[Effect] {
        match &self.upgrade {
            Some(Upgrade::Effects(effects)) if upgrades > 0 => effects,
            _ => &self.effects,
        }
    }
}

impl Default for ItemDef {
    fn default() -> Self {
        Self {
            name: "forgotten thing".into(),
            plural: None,
            look: Look::default(),
            about: "It came from a dream whose rules have changed.".into(),
            essential: false,
            effects: Vec::new(),
            weapon: None,
            upgrade: None,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub damage: u32,
    pub hit: Chance,
    /// As in "you slash the wolf".
    pub verb: Option<Text>,
    pub skill: Option<SkillId>,
}

/// What one upgrade does to an item.
#[derive(Debug, Deserialize)]
pub enum Upgrade {
    /// Replaces its effects. Once only.
    Effects(Vec<Effect>),
    /// Added after every multiplier. Without limit.
    Damage(u32),
    /// Points of hit chance, until that is certain.
    Hit(Chance),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkillDef {
    pub name: Text,
    /// A share of the maximum.
    pub stamina: Percent,
    pub technique: Technique,
}

impl Default for SkillDef {
    fn default() -> Self {
        Self {
            name: "Forgotten Art".into(),
            stamina: Percent(0),
            technique: Technique::StrikeAndStep,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Technique {
    /// Adds `bonus` to the weapon's multiplier and sets its hit chance, for the turns that follow.
    Focus {
        bonus: Percent,
        hit: Chance,
        turns: u16,
    },
    StrikeAndStep,
    /// On a hit, everyone beside the target takes `splash` of the damage.
    Slam {
        splash: Percent,
    },
}

impl Technique {
    pub fn needs_target(self) -> bool {
        !matches!(self, Self::Focus { .. })
    }
}
