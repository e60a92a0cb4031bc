use serde::Deserialize;

use super::Condition;
use crate::content::{Chance, CreatureId, ItemId, Percent, Runes, SpellId, Text};

/// What one creature trades in.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Shop {
    pub sells: Vec<Offer>,
    pub buys: Vec<Offer>,
    pub upgrades: Vec<Offer>,
    /// Sold at prices that follow from each item's value and the player's charisma.
    pub shelves: Vec<Shelf>,
    /// Buys whatever has a value, by the same formula.
    pub buys_anything: bool,
    /// Upgrades any gear that has a value, for this share of it, more each time.
    pub improves: Option<Percent>,
    /// Upgrades weapons in place of `improves`, whatever their value: the Nth costs N × N times this.
    pub sharpens: Option<Runes>,
    pub spells: Vec<Blessing>,
    /// The price of a revival, for each level of the fallen.
    pub revives: Option<Runes>,
    pub hires: Vec<CreatureId>,
    pub trains: bool,
    /// The price of a rest.
    pub bed: Option<Runes>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shelf {
    #[serde(default)]
    pub when: Condition,
    pub items: Vec<ItemId>,
    /// In a run, it has only so many of them, and one of each.
    pub stock: Option<usize>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blessing {
    pub spell: SpellId,
    pub price: Runes,
}

impl Shop {
    pub fn upgrades_gear(&self) -> bool {
        self.improves.is_some() || self.sharpens.is_some()
    }

    /// The deals that have fixed prices.
    pub fn offers(&self, deal: Deal) -> &[Offer] {
        match deal {
            Deal::Buy => &self.sells,
            Deal::Sell => &self.buys,
            Deal::Upgrade => &self.upgrades,
        }
    }
}

/// Named by what the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Deal {
    Buy,
    Sell,
    Upgrade,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub item: ItemId,
    pub price: Runes,
    pub twist: Option<Twist>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Twist {
    pub chance: Chance,
    pub turn: Trick,
    #[serde(default)]
    pub text: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Trick {
    Price(Runes),
    /// He takes the player's side of the deal and keeps his own.
    Cheat,
    /// As `Cheat`, and he steals up to this much.
    Rob(Runes),
}

impl Deal {
    pub(crate) fn verb(self) -> &'static str {
        ["buy", "sell", "upgrade"][self as usize]
    }
}
