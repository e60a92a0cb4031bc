//! What the player may have come by. It only grows, so the search comes to an end.

use std::collections::BTreeSet;

use crate::content::{Condition, FlagId, ItemId};

/// Something that opens a way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Asset {
    Item(ItemId),
    Flag(FlagId),
}

#[derive(Default)]
pub struct Holdings {
    assets: BTreeSet<Asset>,
    /// Set once a map that cannot be read is entered, since that may hold anything.
    pub is_boundless: bool,
}

impl Holdings {
    /// Returns whether it is new.
    pub fn add(&mut self, asset: Asset) -> bool {
        self.assets.insert(asset)
    }

    pub fn has(&self, asset: Asset) -> bool {
        self.is_boundless || self.assets.contains(&asset)
    }

    /// Whether `condition` could come out as `wanted`. What is held was once not held.
    pub fn allows(&self, condition: &Condition, wanted: bool) -> bool {
        let allows = |each: &Condition| self.allows(each, wanted);
        match condition {
            Condition::Always => wanted,
            Condition::Flag(flag) => !wanted || self.has(Asset::Flag(*flag)),
            Condition::Carries(item) | Condition::Holds(item, _) | Condition::Wears(item) => {
                !wanted || self.has(Asset::Item(*item))
            }
            Condition::Affords(_)
            | Condition::Level(_)
            | Condition::Deaths(_)
            | Condition::Henchmen(_)
            | Condition::Defeated(..)
            | Condition::Visited(_)
            | Condition::Done(_)
            | Condition::Ground(..) => true,
            Condition::Not(inner) => self.allows(inner, !wanted),
            Condition::All(inner) if wanted => inner.iter().all(allows),
            Condition::Any(inner) if !wanted => inner.iter().all(allows),
            Condition::All(inner) | Condition::Any(inner) => inner.iter().any(allows),
        }
    }
}
