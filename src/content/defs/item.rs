use std::num::NonZeroU32;

use serde::Deserialize;

use super::{Affliction, Condition, Effect, Look, Slot, Talent};
use crate::content::read::ron::Entries;
use crate::content::{Chance, ItemId, Percent, Runes, SkillId, SpellId, StatusId, Text, Ticks};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemDef {
    pub name: Text,
    /// If it is not the name with an "s".
    pub plural: Option<Text>,
    pub look: Look,
    /// How a pile looks from each count upward, in place of `look`.
    #[serde(default)]
    pub heaps: Vec<(u32, Look)>,
    #[serde(default)]
    pub about: Text,
    /// A quest item: it takes no room, cannot be sold, and the last one cannot be put down.
    #[serde(default)]
    pub essential: bool,
    /// What using one up does.
    #[serde(default)]
    pub effects: Vec<Effect>,
    pub weapon: Option<Weapon>,
    pub upgrade: Option<Upgrade>,
    /// What a town's prices are worked out from. Without one, no town shop deals in it.
    pub value: Option<Runes>,
    #[serde(default)]
    pub weight: u32,
    /// How many go in one cell, if not any number.
    pub stack: Option<NonZeroU32>,
    /// Works when it is stepped on, and cannot be carried.
    #[serde(default)]
    pub on_touch: bool,
    /// Is not used up.
    #[serde(default)]
    pub lasting: bool,
    pub armour: Option<Armour>,
    /// What it changes while worn or wielded.
    #[serde(default)]
    pub magic: Magic,
    pub wand: Option<Wand>,
    pub lantern: Option<Lantern>,
    /// How many cells it holds.
    pub bag: Option<u8>,
    pub fitting: Option<Fitting>,
}

impl ItemDef {
    /// Where it is worn or held.
    pub fn slot(&self) -> Option<Slot> {
        let held =
            self.weapon.as_ref().map(|_| Slot::Weapon).or(self.lantern.map(|_| Slot::OffHand));
        held.or(self.armour.map(|armour| armour.slot))
    }

    pub fn look_of(&self, count: u32) -> &Look {
        let heaps = self.heaps.iter().filter(|(least, _)| *least <= count);
        heaps.max_by_key(|(least, _)| least).map_or(&self.look, |(_, look)| look)
    }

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
            heaps: Vec::new(),
            about: "It came from a dream whose rules have changed.".into(),
            essential: false,
            effects: Vec::new(),
            weapon: None,
            upgrade: None,
            value: None,
            weight: 0,
            stack: None,
            on_touch: false,
            lasting: false,
            armour: None,
            magic: Magic::default(),
            wand: None,
            lantern: None,
            bag: None,
            fitting: None,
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
    #[serde(default = "Ticks::turn")]
    pub time: Ticks,
    #[serde(default)]
    pub two_handed: bool,
    /// How far it shoots.
    pub range: Option<u8>,
    /// How far it strikes, if past a neighbour.
    pub reach: Option<u8>,
    pub inflicts: Option<Affliction>,
    /// The share of its damage that heals the wielder.
    #[serde(default)]
    pub drains: Percent,
}

/// A piece of armour, or a shield.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armour {
    pub slot: Slot,
    /// Before its slot's factor.
    #[serde(default)]
    pub ac: u32,
    #[serde(default)]
    pub block: Chance,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Magic {
    pub talents: Entries<Talent, i8>,
    pub hp: u32,
    /// Statuses that it keeps off.
    pub wards: Vec<StatusId>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wand {
    pub spell: SpellId,
    #[serde(default = "Ticks::turn")]
    pub time: Ticks,
}

/// How far it lights a dark map, in tiles.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lantern {
    pub aura: u8,
    pub beam: u8,
}

/// Something to fix to a weapon, which holds one at a time.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fitting {
    pub fits: Vec<ItemId>,
    pub damage: u32,
    pub hit: Chance,
    pub range: u8,
    pub inflicts: Option<Affliction>,
    /// Makes the weapon a wand too.
    pub wand: Option<Wand>,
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
    /// AC before the slot's factor, up to `most` times.
    Armour { ac: u32, most: u32 },
    /// Points of a shield's block, up to `most` times.
    Block { points: u32, most: u32 },
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkillDef {
    pub name: Text,
    /// A share of the maximum.
    pub stamina: Percent,
    pub technique: Technique,
    /// Makes it an ability, which needs no weapon once this holds.
    pub known_when: Option<Condition>,
}

impl Default for SkillDef {
    fn default() -> Self {
        Self {
            name: "Forgotten Art".into(),
            stamina: Percent(0),
            technique: Technique::StrikeAndStep,
            known_when: None,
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
    /// So many blows at one foe, each at a multiple of the weapon's damage.
    Blows {
        count: u8,
        damage: Percent,
        inflicts: Option<Affliction>,
    },
    /// One blow at every foe in reach.
    Sweep {
        damage: Percent,
    },
    /// So many leaps in a row, each to a tile up to `range` away, over anything that is not a wall.
    Leap {
        range: u8,
        leaps: u8,
    },
    /// From beside one post to beside another, up to `range` away.
    Swing {
        range: u8,
    },
}

impl Technique {
    pub fn needs_target(self) -> bool {
        !matches!(self, Self::Focus { .. }) && !self.is_movement()
    }

    pub fn is_movement(self) -> bool {
        matches!(self, Self::Leap { .. } | Self::Swing { .. })
    }
}
