//! The effects that talk, items, spells, grounds and defeats share.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::{Affliction, CapabilitySpec, Condition, Destination, Hits, one};
use crate::content::{
    AffixId, Chance, CounterId, CreatureId, Exp, FieldId, FlagId, GroundId, ItemId, LineId, MarkId,
    Percent, Runes, SceneId, SpellId, StatusId, SwitchId, Text, TimerId,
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
    /// A number below 0 takes away. A counter never goes under 0.
    Add(CounterId, i32),
    SetCounter(CounterId, u32),
    SwitchOn(SwitchId),
    SwitchOff(SwitchId),
    Toggle(SwitchId),
    /// One that is running starts again.
    StartTimer(Timer),
    StopTimer(TimerId),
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
    /// Ends the game without a win, and without a death.
    Lose,
    If {
        #[serde(deserialize_with = "Condition::deserialize_with_dice")]
        when: Condition,
        then: Vec<Effect>,
        #[serde(default)]
        otherwise: Vec<Effect>,
    },

    /// A blow of the agent's weapon, from any distance.
    Strike(Strike),
    Wound(Wound),
    /// As `Afflict`, by a chance that constitution lessens.
    Inflict(Affliction),
    /// Heals the agent by a share of the blow that has just landed.
    Drain(Percent),
    /// Takes a share of maximum stamina.
    Tire(Percent),
    /// The agent takes a share of the player's wallet, and drops it when it falls.
    Steal(Percent),
    Guard,
    /// Adds `bonus` to the weapon's multiplier and sets its hit chance, for the turns that follow.
    Focus {
        bonus: Percent,
        hit: Chance,
        turns: u16,
    },
    /// The creature loses track of whom it hunts.
    Forget,
    Sleep,
    /// The creature becomes two, which share its HP.
    Split,

    Push(u8),
    Pull(u8),
    /// The agent and the creature trade places.
    Swap,
    /// The agent runs at the tile, and `on_reach` falls on whoever it meets.
    Dash {
        #[serde(default)]
        on_reach: Vec<Effect>,
        /// It does not stop for a wall or the void.
        #[serde(default)]
        headlong: bool,
    },
    /// The agent appears on the tile. If that is its own, it gets clear of its foes.
    Blink,
    /// The agent takes so many steps, each to the safest tile.
    Retreat(u8),

    Field(FieldId),
    Clear(FieldId),
    /// Blows the fields in the air so many tiles away from the agent.
    Gust(u8),
    /// Changes the ground until the player's next death.
    Scar(GroundId),
    /// Within so many tiles, sleepers wake and hunters come to look.
    Noise(u8),

    /// These fall on the agent.
    Me(Vec<Effect>),
    /// These fall on all within `radius` of the tile.
    Around {
        radius: u8,
        #[serde(default)]
        hits: Hits,
        effects: Vec<Effect>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Strike {
    /// A share of the weapon's damage.
    pub damage: Percent,
    /// On a hit, everyone beside the target takes this share of the damage.
    pub splash: Percent,
    pub on_hit: Vec<Effect>,
}

impl Default for Strike {
    fn default() -> Self {
        Self { damage: Percent::WHOLE, splash: Percent(0), on_hit: Vec::new() }
    }
}

/// Effects that run after a number of turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timer {
    pub id: TimerId,
    pub turns: NonZeroU32,
    /// What the side panel calls it. Without this, it runs unseen.
    pub label: Option<Text>,
    #[serde(default)]
    pub effects: Vec<Effect>,
}

impl Timer {
    /// Whether its effects make sense only on the map where it was started.
    pub fn changes_tiles(&self) -> bool {
        let is_of_a_tile =
            |it: &Effect| it.scope() == Scope::Tile || matches!(it, Effect::Change(..));
        Effect::all(&self.effects).into_iter().any(is_of_a_tile)
    }
}

/// As `Harm`, and with a part that grows with the victim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wound {
    pub damage: u32,
    /// Of the victim's maximum HP.
    pub share: Percent,
    pub element: Option<FieldId>,
}

/// How often an effect happens when an ability covers many tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Once,
    Tile,
    Creature,
}

#[deny(clippy::wildcard_enum_match_arm)]
impl Effect {
    /// These effects, and all that are nested in them.
    pub fn all(effects: &[Self]) -> Vec<&Self> {
        let mut all = Vec::new();
        for effect in effects {
            all.push(effect);
            all.extend(effect.nested().into_iter().flat_map(Self::all));
        }
        all
    }

    pub fn nested(&self) -> [&[Self]; 2] {
        if let Self::If { then, otherwise, .. } = self {
            [then, otherwise]
        } else if let Self::Strike(Strike { on_hit: effects, .. })
        | Self::Dash { on_reach: effects, .. }
        | Self::Around { effects, .. }
        | Self::StartTimer(Timer { effects, .. })
        | Self::Me(effects) = self
        {
            [effects, &[]]
        } else {
            [&[], &[]]
        }
    }

    /// The status that it gives.
    pub fn status(&self) -> Option<StatusId> {
        if let Self::Afflict(status) | Self::Inflict(Affliction { status, .. }) = *self {
            Some(status)
        } else {
            None
        }
    }

    pub fn scope(&self) -> Scope {
        use Effect::*;
        match self {
            Give(_)
            | Take(_)
            | Pay(_)
            | Exp(_)
            | SetFlag(_)
            | Add(..)
            | SetCounter(..)
            | SwitchOn(_)
            | SwitchOff(_)
            | Toggle(_)
            | StartTimer(_)
            | StopTimer(_)
            | Lose
            | Tell(_)
            | Show(_)
            | Say(..)
            | Change(..)
            | Wither(_)
            | Spawn(_)
            | Teleport(_)
            | Win
            | Dash { .. }
            | Blink
            | Retreat(_)
            | Noise(_)
            | Me(_)
            | Around { .. } => Scope::Once,
            Become(_) | Field(_) | Clear(_) | Gust(_) | Scar(_) => Scope::Tile,
            Heal(_)
            | Hp(_)
            | Refresh(_)
            | Energy(_)
            | Mp(_)
            | RaiseMaxHp(_)
            | RaiseMaxMp(_)
            | Harm(_)
            | Afflict(_)
            | Cure(_)
            | CureAll
            | Cast(_)
            | Morph(_)
            | Vanish
            | If { .. }
            | Strike(_)
            | Wound(_)
            | Inflict(_)
            | Drain(_)
            | Tire(_)
            | Steal(_)
            | Guard
            | Focus { .. }
            | Forget
            | Sleep
            | Split
            | Push(_)
            | Pull(_)
            | Swap => Scope::Creature,
        }
    }

    /// Whether a tile that does this is to be kept off.
    pub fn is_harmful(&self) -> bool {
        use Effect::*;
        match self {
            Harm(_) | Wound(_) | Strike(_) | Afflict(_) | Inflict(_) | Tire(_) | Steal(_)
            | Push(_) | Pull(_) | Field(_) | Cast(_) | Spawn(_) | Sleep => true,
            Give(_)
            | Take(_)
            | Pay(_)
            | Exp(_)
            | SetFlag(_)
            | Add(..)
            | SetCounter(..)
            | SwitchOn(_)
            | SwitchOff(_)
            | Toggle(_)
            | StartTimer(_)
            | StopTimer(_)
            | Lose
            | Tell(_)
            | Show(_)
            | Say(..)
            | Change(..)
            | Wither(_)
            | Teleport(_)
            | Win
            | Dash { .. }
            | Blink
            | Retreat(_)
            | Noise(_)
            | Me(_)
            | Around { .. }
            | Become(_)
            | Clear(_)
            | Gust(_)
            | Scar(_)
            | Heal(_)
            | Hp(_)
            | Refresh(_)
            | Energy(_)
            | Mp(_)
            | RaiseMaxHp(_)
            | RaiseMaxMp(_)
            | Cure(_)
            | CureAll
            | Morph(_)
            | Vanish
            | If { .. }
            | Drain(_)
            | Guard
            | Focus { .. }
            | Forget
            | Split
            | Swap => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gift {
    pub item: ItemId,
    #[serde(default = "one")]
    pub amount: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub affix: Option<AffixId>,
}

/// A ground, and capabilities on top of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainSpec {
    pub ground: GroundId,
    #[serde(default)]
    pub capabilities: Vec<CapabilitySpec>,
}
