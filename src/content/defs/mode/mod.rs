//! Modes: one-life games on generated levels. `docs/modes.md` explains each field.

mod region;

use std::num::NonZeroU8;

pub use region::*;
use serde::Deserialize;

use super::{Effect, Gift, LevelSize, Modifier, Trigger, Weights};
use crate::content::read::ron::Entries;
use crate::content::{
    ArtId, CallingId, Chance, CreatureId, GroundId, ItemId, Level, MapId, MarkId, Percent,
    PuzzleId, RegionId, SceneId, Text, VaultId,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mode {
    pub name: Text,
    pub about: Text,
    pub opening: Option<SceneId>,
    pub callings: NonEmpty<CallingId>,
    pub regions: NonEmpty<RegionId>,
    #[serde(default)]
    pub puzzles: Vec<PuzzleId>,
    /// From the top down.
    pub levels: Entries<MapId, ModeLevel>,
    pub levels_a_region: NonZeroU8,
    pub size: LevelSize,
    /// A table for each region of a run.
    pub gear: NonEmpty<Weights<ItemId>>,
    pub remedies: Weights<ItemId>,
    pub tools: Weights<ItemId>,
    /// The mean worth of a pile of runes.
    pub pile: u16,
    pub affix_chance: Chance,
    pub sleep_chance: Chance,
    pub step: Step,
    pub stamina_regain: Percent,
    pub max_arts: NonZeroU8,
    pub spare_offer: SpareOffer,
    pub dawn: Dawn,
    pub rewards: NonEmpty<Variation>,
    pub risks: NonEmpty<Variation>,
    #[serde(default)]
    pub depths: Vec<Variation>,
    pub sealed: Text,
    pub goal: GroundId,
    pub victory: Vec<Effect>,
    pub score: Scoring,
}

/// A list that something must be picked from.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct NonEmpty<T>(Vec<T>);

impl<T> TryFrom<Vec<T>> for NonEmpty<T> {
    type Error = &'static str;

    fn try_from(list: Vec<T>) -> Result<Self, Self::Error> {
        if list.is_empty() { Err("this list needs at least one entry") } else { Ok(Self(list)) }
    }
}

impl<T> std::ops::Deref for NonEmpty<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModeLevel {
    /// The level of its creatures.
    pub level: Level,
    /// The turns until dawn.
    pub turns: u32,
    pub counts: Stock,
    pub largest_group: Option<NonZeroU8>,
}

/// How many of each thing a level has, outside its vaults. In a variation, how many more.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stock {
    pub monsters: i8,
    pub gear: i8,
    pub remedies: i8,
    pub tools: i8,
    pub runes: i8,
    pub vaults: i8,
    pub puzzles: i8,
}

/// What a sign or a depth changes about a level.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variation {
    pub text: Text,
    #[serde(default)]
    pub more: Stock,
    #[serde(default)]
    pub level: i8,
    #[serde(default = "Percent::whole")]
    pub turns: Percent,
    pub sight: Option<u8>,
    #[serde(default)]
    pub awake: bool,
    #[serde(default)]
    pub guests: Vec<CreatureId>,
    #[serde(default)]
    pub patches: Vec<Patch>,
    #[serde(default)]
    pub player: Vec<Modifier>,
    #[serde(default)]
    pub foes: Vec<Modifier>,
    #[serde(default)]
    pub on_arrival: Vec<Effect>,
}

/// What each of the party gains with each level reached.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub hp: u32,
    pub atk: u32,
}

/// A shrine's third offer, when no art can be deepened.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpareOffer {
    pub text: Text,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dawn {
    pub hunter: CreatureId,
    pub text: Text,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    pub level: u16,
    pub boss: u16,
    pub win: u16,
    /// For each hundred.
    pub runes: u16,
    /// For each hundred.
    pub spare_turns: u16,
    /// Added for each depth.
    pub depth: Percent,
}

/// A character to begin a run as.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calling {
    pub name: Text,
    pub about: Text,
    pub art: ArtId,
    #[serde(default)]
    pub kit: Vec<Gift>,
    #[serde(default)]
    pub henchmen: Vec<CreatureId>,
    /// The name of what its modifiers and triggers do.
    pub flaw: Text,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub name: Text,
    pub vaults: NonEmpty<VaultId>,
    #[serde(default)]
    pub means: Vec<Gift>,
    pub prize: MarkId,
    /// Lines of a script, which `check` plays.
    #[serde(default)]
    pub solution: Vec<Text>,
}

/// A kind of item that a vault takes from its mode's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Prize {
    Gear,
    Remedy,
    Tool,
    Runes,
}
