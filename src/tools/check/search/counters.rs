//! How high each counter can get. In doubt it takes the higher figure, so that no adventure is
//! blamed for a count that a player could reach.

use super::Search;
use crate::content::{CounterId, CreatureId, Effect, ItemId};

impl Search<'_> {
    pub(super) fn raise(&mut self, counter: CounterId, amount: u32) {
        let count = self.holdings.counts.entry(counter).or_default();
        let raised = count.saturating_add(amount);
        if std::mem::replace(count, raised) != raised {
            self.gains += 1;
            self.steps.append(&mut self.waiting);
        }
    }

    /// An item's effects are followed only once, so this counts for the rest of its kind.
    pub(super) fn count_more(&mut self, item: ItemId, how_many: u32) {
        self.count(self.atlas.definitions.items[item].effects_at(0), how_many);
    }

    /// For a creature that is spawned or summoned, and so may come any number of times.
    pub(super) fn count_defeats_without_limit(&mut self, kind: CreatureId) {
        let def = &self.atlas.definitions.creatures[kind];
        self.count(&def.on_defeat, u32::MAX);
        for drop in def.drops.iter().filter(|drop| drop.chance.percent() > 0) {
            self.count_more(drop.item, u32::MAX);
        }
    }

    pub(super) fn count(&mut self, effects: &[Effect], times: u32) {
        for effect in Effect::all(effects) {
            if let Effect::Add(counter, amount @ 1..) = *effect {
                self.raise(counter, amount.unsigned_abs().saturating_mul(times));
            }
        }
    }
}
