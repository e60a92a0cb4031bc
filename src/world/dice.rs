use std::fmt;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::content::{Chance, Id, Name};

/// The only source of chance in the rules. It gives the same rolls on every platform.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dice {
    generator: Pcg32,
    /// Kept only once someone has asked for them.
    #[serde(skip)]
    rolls: Option<Vec<Roll>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Roll {
    subject: Name,
    deed: &'static str,
    chance: Chance,
    /// From 1 to 100. At or under the chance is a success.
    face: u32,
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.face <= self.chance.percent() { "yes" } else { "no" };
        write!(f, "{} {}? {} on {}, {verdict}", self.subject, self.deed, self.face, self.chance)
    }
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { generator: Pcg32::seed_from_u64(seed), rolls: None }
    }

    /// `subject` and `deed` say what the roll is for, to whoever is debugging.
    #[inline]
    pub fn roll<K>(&mut self, chance: Chance, subject: Id<K>, deed: &'static str) -> bool {
        self.face(chance, subject, deed) <= chance.percent()
    }

    /// The same roll, as a number from 1 to 100.
    #[inline]
    pub fn face<K>(&mut self, chance: Chance, subject: Id<K>, deed: &'static str) -> u32 {
        let face = self.generator.random_range(0..100_u32) + 1;
        if let Some(rolls) = &mut self.rolls {
            rolls.push(Roll { subject: subject.cast(), deed, chance, face });
        }
        face
    }

    /// From one to the other, whichever is greater, both included.
    pub fn between(&mut self, one: u32, other: u32) -> u32 {
        self.generator.random_range(one.min(other)..=one.max(other))
    }

    /// The rolls since the last call.
    pub fn take_rolls(&mut self) -> Vec<Roll> {
        self.rolls.replace(Vec::new()).unwrap_or_default()
    }

    /// One of `options`, evenly.
    #[inline]
    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        let count = u32::try_from(options.len()).ok().filter(|&count| count > 0)?;
        options.get(self.generator.random_range(0..count) as usize)
    }
}
