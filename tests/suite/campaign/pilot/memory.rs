//! What the pilot carries from one turn to the next.

use std::collections::BTreeMap;

use designborne::Event;

use super::view::{Tile, View};

#[derive(Default)]
pub struct Memory {
    /// The hardest blow taken from each kind of creature.
    hardest_blows: BTreeMap<String, u32>,
    /// The map and tile where the wallet was last spilled.
    pub grave: Option<(&'static str, Tile)>,
    /// The pile that it has set out for. The way there may lead further off at first.
    pub errand: Option<Tile>,
    pub is_resting: bool,
}

impl Memory {
    pub fn learn(&mut self, before: &View, events: &[Event], after: &View) {
        let has_died = after.player.deaths > before.player.deaths;
        if has_died {
            self.grave = (before.player.runes > 0).then(|| (before.map, before.here()));
        }
        if has_died || after.map != before.map {
            self.errand = None;
        }
        for event in events.iter().map(Event::to_json).filter(|it| it["target"] == "player") {
            if let (Some(by), Some(damage @ 1..)) = (event["by"].as_str(), event["damage"].as_u64())
            {
                let hardest = self.hardest_blows.entry(by.to_owned()).or_default();
                *hardest = (damage as u32).max(*hardest);
            }
        }
    }

    pub fn hardest_blow(&self, kind: &str) -> Option<u32> {
        self.hardest_blows.get(kind).copied()
    }
}
