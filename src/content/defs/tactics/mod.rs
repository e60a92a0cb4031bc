//! Abilities, triggers, fields, arts and affixes.

mod ability;
mod art;
mod field;
mod trigger;

pub use ability::*;
pub use art::*;
pub use field::*;
use serde::Deserialize;
pub use trigger::*;

use crate::content::{Chance, Effect, FieldId, Percent};

/// The figures of `tactics.ron`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tactics {
    /// What befalls a creature that is pushed into something.
    pub collision: Vec<Effect>,
    /// What befalls a creature that another is pushed into.
    pub bystander: Vec<Effect>,
    /// The field that a collision lays on a solid tile, to break it.
    pub impact: Option<FieldId>,
    /// How much of a wound's `share` a boss takes.
    pub boss_share: Percent,
    pub sleeper_damage: Percent,
    /// Turns for which a creature resists the control that it has just come out of.
    pub resist_turns: u16,
    pub boss_resist_turns: u16,
    /// How far a blow is heard, in tiles.
    pub blow_noise: u8,
    /// A step is heard one tile farther for each so much weight that is worn.
    pub weight_a_tile: u32,
    /// Turns that a creature spends looking into a noise.
    pub curiosity: u8,
    pub max_arts: usize,
    /// The chance that a piece of gear that is found has an affix.
    pub affix_chance: Chance,
    /// In a battle, a foe who was farther than this from the player begins in the back rank.
    pub front_rank_distance: u32,
}
