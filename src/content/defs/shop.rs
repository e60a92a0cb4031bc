use serde::Deserialize;

use crate::content::{Chance, ItemId, Runes, Text};

/// What one creature trades in.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Shop {
    pub sells: Vec<Offer>,
    pub buys: Vec<Offer>,
    pub upgrades: Vec<Offer>,
}

impl Shop {
    pub fn offers(&self, deal: Deal) -> &[Offer] {
        match deal {
            Deal::Buy => &self.sells,
            Deal::Sell => &self.buys,
            Deal::Upgrade => &self.upgrades,
        }
    }
}

/// From the player's side of the counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Deal {
    Buy,
    Sell,
    Upgrade,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub item: ItemId,
    pub price: Runes,
    pub twist: Option<Twist>,
}

#[derive(Debug, Deserialize)]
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
    pub fn verb(self) -> &'static str {
        ["buy", "sell", "upgrade"][self as usize]
    }
}
