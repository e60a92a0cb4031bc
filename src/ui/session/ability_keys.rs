//! Which key of the ability bar each ability has. It keeps that key as others come and go.

use std::fs;

use crate::content::SkillId;
use crate::engine::rules::{View, ability};
use crate::engine::world::Places;
use crate::save::SaveManager;
use crate::text::Aimed;

/// How many keys the bar has.
const KEYS: usize = 8;

#[derive(Default)]
pub struct AbilityKeys {
    /// For each key, the ability that has it now or had it last.
    places: Places<SkillId>,
    /// The abilities that are known now and have a key, in the order of the keys.
    bar: Vec<(u8, SkillId)>,
    is_stored: bool,
}

impl AbilityKeys {
    /// If the file is missing or cannot be read, the keys are given out anew.
    pub fn load(saves: &mut SaveManager) -> Self {
        let text = saves.ability_keys().and_then(fs::read_to_string).unwrap_or_default();
        Self { places: ron::from_str(&text).unwrap_or_default(), ..Self::default() }
    }

    /// Writes the keys down if they have changed.
    pub fn store(&mut self, saves: &mut SaveManager) {
        if !std::mem::replace(&mut self.is_stored, true)
            && let Ok(text) = ron::to_string(&self.places)
        {
            // At worst the keys are given out anew when the game is continued.
            _ = saves.ability_keys().and_then(|file| fs::write(file, text));
        }
    }

    /// Gives a key to each ability that is new. A deepened ability takes the key of the old one.
    pub fn follow(&mut self, view: View<'_>) {
        let known = Aimed::abilities(view);
        let is_deepened = |old: &SkillId, new: &SkillId| {
            ability::deepest(view, view.world.player(), *old) == *new
        };
        // An ability that had no key gets one as soon as one is free.
        self.places.truncate(KEYS);
        let places = self.places.assign(&known, KEYS, is_deepened);
        let keyed = places.into_iter().zip(known).filter(|&(place, _)| place < KEYS);
        let mut bar = Vec::from_iter(keyed.map(|(place, skill)| (place as u8, skill)));
        bar.sort_unstable();
        self.is_stored &= bar == self.bar;
        self.bar = bar;
    }

    /// Each ability on the bar, after the number of its key.
    pub fn bar(&self) -> impl Iterator<Item = (u8, SkillId)> {
        self.bar.iter().copied()
    }
}
