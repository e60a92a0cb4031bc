//! The effects that talk, items, spells, grounds and defeats share.

use serde::{Deserialize, Serialize};

use super::{CapabilitySpec, Condition, Destination, one};
use crate::content::{
    CreatureId, Exp, FlagId, GroundId, ItemId, LineId, MarkId, Percent, Runes, SceneId, SpellId,
    StatusId, Text,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Effect {
    /// Restores a share of maximum HP.
    Heal(Percent),
    /// Restores a share of maximum stamina.
    Refresh(Percent),
    RaiseMaxHp(u32),
    Give(Gift),
    SetFlag(FlagId),
    /// Puts a line in the message log.
    Tell(Text),
    Show(SceneId),
    /// Changes the tile on which the effect happens.
    Become(TerrainSpec),
    /// Changes every tile of this map that has the mark.
    Change(MarkId, TerrainSpec),
    /// Within so many tiles, each ground that can wither does.
    Wither(u8),
    Hp(u32),
    Energy(u32),
    Mp(u32),
    RaiseMaxMp(u32),
    Exp(Exp),
    /// Damage that cannot miss. The caster's ATK raises it, and armour lessens it.
    Harm(u32),
    Afflict(StatusId),
    Cure(StatusId),
    /// Ends every ailment.
    CureAll,
    /// The spell's effects, for no MP.
    Cast(SpellId),
    /// Out of the player's pack.
    Take(Gift),
    /// Out of the wallet.
    Pay(Runes),
    /// Creatures appear near the tile. On a battle map, enemies set upon the party at once.
    Spawn(Vec<CreatureId>),
    /// The creature affected turns into another.
    Morph(CreatureId),
    /// The creature affected is gone, and leaves nothing.
    Vanish,
    /// Says one of a speaker's lines, with its choices.
    Say(CreatureId, LineId),
    Teleport(Destination),
    /// Ends the game.
    Win,
    If {
        when: Condition,
        then: Vec<Effect>,
        #[serde(default)]
        otherwise: Vec<Effect>,
    },
}

impl Effect {
    /// These effects, with each `If` opened into both of its branches.
    pub fn leaves(effects: &[Self]) -> Vec<&Self> {
        let opened = effects.iter().flat_map(|effect| match effect {
            Self::If { then, otherwise, .. } => {
                [Self::leaves(then), Self::leaves(otherwise)].concat()
            }
            _ => vec![effect],
        });
        opened.collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gift {
    pub item: ItemId,
    #[serde(default = "one")]
    pub amount: u32,
}

/// A ground, and capabilities on top of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainSpec {
    pub ground: GroundId,
    #[serde(default)]
    pub capabilities: Vec<CapabilitySpec>,
}
