//! What a character learns, and what makes one weapon differ from another.

use serde::Deserialize;

use super::{Modifier, Shape, Trigger};
use crate::content::{
    ArtId, Condition, DisciplineId, FamilyId, ItemDef, Percent, SkillId, Slot, Text,
};

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Discipline {
    pub name: Text,
    pub about: Text,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Art {
    pub name: Text,
    /// Without one, no trainer teaches it.
    pub discipline: Option<DisciplineId>,
    /// How to use it well. What it does is worked out from the rest.
    #[serde(default)]
    pub about: Text,
    /// In training points.
    #[serde(default)]
    pub cost: u32,
    /// The arts that must be known first.
    #[serde(default)]
    pub needs: Vec<ArtId>,
    pub skill: Option<SkillId>,
    /// A shrine offers it to whoever knows this art, whose skill its own replaces.
    pub deepens: Option<ArtId>,
    /// A shrine offers it only while this holds, so that no offer is of no use.
    #[serde(default)]
    pub offered_when: Condition,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Affix {
    /// "keen" goes before the item's name, and "of embers" after it.
    pub name: Text,
    #[serde(default)]
    pub about: Text,
    pub fits: Vec<Fit>,
    /// It scales the item's value.
    #[serde(default = "Percent::whole")]
    pub value: Percent,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

/// A kind of gear that an affix is found on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Fit {
    Melee,
    Ranged,
    Family(FamilyId),
    /// Armour for this slot. `OffHand` is a shield.
    Worn(Slot),
}

impl Affix {
    /// Only gear that has a value is ever found with an affix.
    pub fn is_for(&self, item: &ItemDef) -> bool {
        let weapon = item.weapon.as_ref();
        let fits = |fit: &Fit| match *fit {
            Fit::Melee => weapon.is_some_and(|it| it.range.is_none()),
            Fit::Ranged => weapon.is_some_and(|it| it.range.is_some()),
            Fit::Family(family) => weapon.is_some_and(|it| it.family == Some(family)),
            Fit::Worn(slot) => item.armour.is_some_and(|it| it.slot == slot),
        };
        item.value.is_some() && !item.essential && self.fits.iter().any(fits)
    }
}

/// What all spears, or all axes, have in common.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    pub name: Text,
    /// A plain blow also strikes the other foes in this shape.
    pub blow: Option<Shape>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}
