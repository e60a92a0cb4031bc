//! How a creature decides, as a tree. The `behaviour` module gives each node its meaning.

use serde::Deserialize;

use super::{AbilityId, Condition, Effect};
use crate::content::{CreatureId, Percent, SkillId, SpellId, Text};

#[derive(Debug, Deserialize)]
pub enum BehaviourSpec {
    /// Strikes or shoots a foe in reach.
    Attack,
    Follow(Follow),
    Wander,
    /// A random step onto safe ground.
    Flit,
    Flee,
    Potter(Potter),
    Circle(Circle),
    /// Runs to the nearest of its side who is not hunting.
    Rouse,
    /// Keeps with the player, and obeys their orders.
    Escort,
    Guard,
    Pause,
    /// Uses something from its own kit.
    Drink,
    Cast(SpellId),
    Skill(SkillId),
    /// Uses the skill of an art that it knows, or of the weapon in its hand.
    UseSkills,
    Summon(Summon),
    WindUp(WindUpSpec),
    /// Spends a turn on effects, on its own tile.
    Do(Vec<Effect>),
    Selector(Selector),
    Sequence(Sequence),
    If(If),
    Weighted(Weighted),
}

impl BehaviourSpec {
    /// The first answer that `ask` gives for any leaf under these nodes.
    pub fn find<'a, T>(
        nodes: &'a [Self],
        ask: &mut impl FnMut(&'a Self) -> Option<T>,
    ) -> Option<T> {
        nodes.iter().find_map(|node| match node {
            Self::Selector(Selector(inner)) | Self::Sequence(Sequence(inner)) => {
                Self::find(inner, ask)
            }
            Self::If(branch) => Self::find(&branch.then, ask),
            Self::Weighted(Weighted(options)) => {
                options.iter().find_map(|(_, option)| Self::find(std::slice::from_ref(option), ask))
            }
            leaf => ask(leaf),
        })
    }

    pub fn ability(&self) -> Option<AbilityId> {
        match *self {
            Self::Cast(spell) => Some(AbilityId::Spell(spell)),
            Self::Skill(skill) => Some(AbilityId::Skill(skill)),
            _ => None,
        }
    }

    pub fn is_movement(&self) -> bool {
        matches!(
            self,
            Self::Follow(_)
                | Self::Wander
                | Self::Flit
                | Self::Flee
                | Self::Potter(_)
                | Self::Escort
                | Self::Circle(_)
                | Self::Rouse
        )
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Follow {
    /// In tiles.
    pub notice: u8,
    /// Turns out of sight before it gives up.
    pub patience: u8,
    /// A blind hunter hears whoever does more than wait within `notice`, and smells them this near.
    pub smell: Option<u8>,
    /// It comes to look at the noise of a fight, and follows the player up or down a stair.
    #[serde(default)]
    pub hears: bool,
}

/// Keeps this many tiles from whom it hunts, and moves round them.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Circle(pub u8);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summon {
    pub creature: CreatureId,
    /// How many of the kind may be about at once.
    pub cap: u8,
}

/// Strolls within so many tiles of its post.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Potter(pub u8);

/// A heavy blow, announced a turn ahead.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WindUpSpec {
    pub damage: Percent,
    pub text: Text,
}

/// The first of these that offers an action.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Selector(pub Vec<BehaviourSpec>);

/// Each of these in turn, one an action, and then round again.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Sequence(pub Vec<BehaviourSpec>);

/// One of these, drawn by weight.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Weighted(pub Vec<(u16, BehaviourSpec)>);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct If {
    #[serde(deserialize_with = "Condition::deserialize_with_dice")]
    pub when: Condition,
    pub then: Vec<BehaviourSpec>,
}
