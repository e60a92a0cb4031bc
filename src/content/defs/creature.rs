use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::{Effect, Look};
use crate::content::{Chance, ItemId, Runes, Text};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreatureDef {
    pub name: Text,
    /// Follows the name on formal occasions.
    pub title: Option<Text>,
    /// A proper name takes no article.
    #[serde(default)]
    pub proper: bool,
    pub look: Look,
    #[serde(default)]
    pub about: Text,
    #[serde(default)]
    pub side: Side,
    #[serde(default)]
    pub boss: bool,
    pub hp: NonZeroU32,
    #[serde(default)]
    pub stamina: u32,
    #[serde(default)]
    pub damage: u32,
    #[serde(default)]
    pub hit: Chance,
    /// As in "the wolf bites you".
    pub verb: Option<Text>,
    #[serde(default)]
    pub void_immune: bool,
    /// The first that offers an action is taken.
    #[serde(default)]
    pub behaviours: Vec<BehaviourSpec>,
    #[serde(default)]
    pub runes: Runes,
    #[serde(default)]
    pub drops: Vec<LootDrop>,
    #[serde(default)]
    pub on_defeat: Vec<Effect>,
}

impl CreatureDef {
    /// "the red wolf", or a proper name.
    pub fn the(&self) -> String {
        if self.proper { self.name.to_string() } else { format!("the {}", self.name) }
    }

    /// "a red wolf", or a proper name.
    pub fn a(&self) -> String {
        if self.proper { self.name.to_string() } else { self.name.with_article() }
    }

    pub fn follow(&self) -> Option<&Follow> {
        self.behaviours.iter().find_map(|behaviour| match behaviour {
            BehaviourSpec::Follow(follow) => Some(follow),
            _ => None,
        })
    }

    pub fn is_rooted(&self) -> bool {
        self.behaviours.iter().all(|behaviour| matches!(behaviour, BehaviourSpec::Attack))
    }

    pub fn is_fixture(&self) -> bool {
        self.side != Side::Party && self.is_rooted()
    }

    pub fn attacks(&self) -> bool {
        self.behaviours.iter().any(|behaviour| matches!(behaviour, BehaviourSpec::Attack))
    }
}

impl Default for CreatureDef {
    fn default() -> Self {
        Self {
            name: "forgotten creature".into(),
            title: None,
            proper: false,
            look: Look::default(),
            about: Text::default(),
            side: Side::Neutral,
            boss: false,
            hp: NonZeroU32::MIN,
            stamina: 0,
            damage: 0,
            hit: Chance::default(),
            verb: None,
            void_immune: false,
            behaviours: Vec::new(),
            runes: Runes::NONE,
            drops: Vec::new(),
            on_defeat: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Party,
    #[default]
    Enemy,
    /// Neither strikes nor can be struck.
    Neutral,
}

impl Side {
    pub fn opposes(self, other: Side) -> bool {
        matches!((self, other), (Self::Party, Self::Enemy) | (Self::Enemy, Self::Party))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LootDrop {
    pub item: ItemId,
    pub chance: Chance,
}

/// How a creature decides. The `behaviour` module gives each its meaning.
#[derive(Debug, Deserialize)]
pub enum BehaviourSpec {
    Attack,
    Follow(Follow),
    Wander,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Follow {
    /// In tiles.
    pub notice: u8,
    /// Turns out of sight before it gives up.
    pub patience: u8,
}
