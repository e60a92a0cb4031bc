use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::content::Chance;

/// The only source of chance in the rules. It gives the same rolls on every platform.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    #[inline]
    pub fn roll(&mut self, chance: Chance) -> bool {
        self.0.random_range(0..100_u32) < chance.percent()
    }

    /// One of `options`, evenly.
    #[inline]
    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        let count = u32::try_from(options.len()).ok().filter(|&count| count > 0)?;
        options.get(self.0.random_range(0..count) as usize)
    }
}
