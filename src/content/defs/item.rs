use std::num::NonZeroU32;

use serde::Deserialize;

use super::{Affliction, Effect, Look, Modifier, Slot, Talent, Trigger, expanded_when_read};
use crate::content::read::ron::Entries;
use crate::content::{
    Chance, DisciplineId, FamilyId, ItemId, Percent, Runes, SkillId, SpellId, StatusId, Text, Ticks,
};

#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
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
    /// These count while it is worn, held, or fitted to what is held.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

expanded_when_read!(ItemDef);

impl ItemDef {
    fn expanded(mut self) -> Self {
        self.triggers
            .extend(self.weapon.as_ref().and_then(|it| Trigger::on_hit(it.inflicts, it.drains)));
        self.triggers
            .extend(self.fitting.as_ref().and_then(|it| Trigger::on_hit(it.inflicts, Percent(0))));
        self.modifiers.extend(self.magic.wards.drain(..).map(Modifier::Immune));
        self
    }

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
            modifiers: Vec::new(),
            triggers: Vec::new(),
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
    pub family: Option<FamilyId>,
    /// Each art of it that the wielder has learned adds to the damage.
    pub discipline: Option<DisciplineId>,
    /// This and `drains` are short for a trigger.
    inflicts: Option<Affliction>,
    /// The share of its damage that heals the wielder.
    #[serde(default)]
    drains: Percent,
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
    wards: Vec<StatusId>,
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
    inflicts: Option<Affliction>,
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
