//! What the player may have gained. It only grows, which guarantees that the search ends.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use crate::content::{
    Condition, CounterId, CreatureId, FlagId, GroundId, ItemId, MapId, MarkId, QuestId, SwitchId,
    TimerId,
};

/// Something that opens a way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Asset {
    Item(ItemId),
    Flag(FlagId),
    /// The counter can get this high.
    Count(CounterId, u32),
    Switch(SwitchId),
    Timer(TimerId),
    Visit(MapId),
    Quest(QuestId),
    Defeat(CreatureId),
    Ground(MarkId, GroundId),
}

impl Asset {
    fn tested_by(condition: &Condition) -> Option<Self> {
        Some(match *condition {
            Condition::Holds(_, 0) | Condition::Defeated(_, 0) | Condition::Counter(_, 0) => {
                return None;
            }
            Condition::Counter(counter, least) => Self::Count(counter, least),
            Condition::Switch(switch) => Self::Switch(switch),
            Condition::Timer(timer) => Self::Timer(timer),
            Condition::Carries(item) | Condition::Holds(item, _) | Condition::Wears(item) => {
                Self::Item(item)
            }
            Condition::Flag(flag) => Self::Flag(flag),
            Condition::Visited(map) => Self::Visit(map),
            Condition::Done(quest) => Self::Quest(quest),
            Condition::Defeated(kind, _) => Self::Defeat(kind),
            Condition::Ground(mark, ground) => Self::Ground(mark, ground),
            _ => return None,
        })
    }

    /// Whether the player can never be without it again.
    fn lasts(self) -> bool {
        matches!(self, Self::Flag(_) | Self::Visit(_) | Self::Quest(_) | Self::Defeat(_))
    }
}

impl fmt::Display for Asset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Item(item) => write!(f, "the item \"{item}\""),
            Self::Flag(flag) => write!(f, "the flag \"{flag}\""),
            Self::Count(counter, least) => write!(f, "the counter \"{counter}\" at {least}"),
            Self::Switch(switch) => write!(f, "the switch \"{switch}\" on"),
            Self::Timer(timer) => write!(f, "the timer \"{timer}\" running"),
            Self::Visit(map) => write!(f, "a visit to \"{map}\""),
            Self::Quest(quest) => write!(f, "the end of the quest \"{quest}\""),
            Self::Defeat(kind) => write!(f, "a defeat of \"{kind}\""),
            Self::Ground(mark, ground) => write!(f, "\"{ground}\" at the mark \"{mark}\""),
        }
    }
}

#[derive(Clone, Default)]
pub struct Holdings {
    assets: BTreeSet<Asset>,
    /// The highest that each counter can get.
    pub counts: BTreeMap<CounterId, u32>,
    /// Set once a map that cannot be read is entered, since that may hold anything.
    pub has_everything: bool,
    /// Whether `Not(asset)` becomes false for good once a permanent asset is held.
    pub is_strict: bool,
}

impl Holdings {
    /// Returns whether it is new.
    pub fn add(&mut self, asset: Asset) -> bool {
        self.assets.insert(asset)
    }

    pub fn has(&self, asset: Asset) -> bool {
        let is_counted = match asset {
            Asset::Count(counter, least) => {
                self.counts.get(&counter).is_some_and(|&it| it >= least)
            }
            _ => false,
        };
        self.has_everything || is_counted || self.assets.contains(&asset)
    }

    /// Whether `condition` could come out as `wanted`.
    pub fn allows(&self, condition: &Condition, wanted: bool) -> bool {
        let allows = |each: &Condition| self.allows(each, wanted);
        if let Some(asset) = Asset::tested_by(condition) {
            let is_too_late = || self.is_strict && asset.lasts() && self.assets.contains(&asset);
            return if wanted { self.has(asset) } else { !is_too_late() };
        }
        match condition {
            Condition::Always => wanted,
            Condition::Chance(chance) => chance.percent() != if wanted { 0 } else { 100 },
            Condition::Not(inner) => self.allows(inner, !wanted),
            Condition::All(inner) if wanted => inner.iter().all(allows),
            Condition::Any(inner) if !wanted => inner.iter().all(allows),
            Condition::All(inner) | Condition::Any(inner) => inner.iter().any(allows),
            _ => true,
        }
    }

    /// The missing assets that make `condition` fail.
    pub fn lacks(&self, condition: &Condition) -> Vec<Asset> {
        self.obstacles(condition, true, true)
    }

    /// The assets that make it too late for `condition`.
    pub fn forbids(&self, condition: &Condition) -> Vec<Asset> {
        self.obstacles(condition, true, false)
    }

    fn obstacles(&self, condition: &Condition, wanted: bool, lacking: bool) -> Vec<Asset> {
        match condition {
            _ if self.allows(condition, wanted) => Vec::new(),
            Condition::Not(inner) => self.obstacles(inner, !wanted, lacking),
            Condition::All(inner) | Condition::Any(inner) => {
                inner.iter().flat_map(|each| self.obstacles(each, wanted, lacking)).collect()
            }
            _ => Vec::from_iter(Asset::tested_by(condition).filter(|_| wanted == lacking)),
        }
    }
}

/// Whether it could become too late for `condition` to come out as `wanted`.
pub fn can_expire(condition: &Condition, wanted: bool) -> bool {
    match condition {
        Condition::Not(inner) => can_expire(inner, !wanted),
        Condition::All(inner) | Condition::Any(inner) => {
            inner.iter().any(|each| can_expire(each, wanted))
        }
        _ => !wanted && Asset::tested_by(condition).is_some_and(Asset::lasts),
    }
}
