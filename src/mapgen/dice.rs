use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::content::MapId;

/// A level's own chance, so that nothing done in play changes how it is laid out.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64, level: MapId) -> Self {
        Self(Pcg32::seed_from_u64(xxh3_64_with_seed(level.as_str().as_bytes(), seed)))
    }

    /// An empty range gives its start.
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        if range.is_empty() { *range.start() } else { self.0.random_range(range) }
    }

    pub fn chance(&mut self, percent: i32) -> bool {
        self.within(1..=100) <= percent
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.within(0..=options.len() as i32 - 1) as usize).copied()
    }

    /// It rolls once, whatever the options, so that editing a table moves nothing else.
    pub fn weighted<T: Copy>(&mut self, options: &[(T, u16)]) -> Option<T> {
        let total: u64 = options.iter().map(|&(_, weight)| u64::from(weight)).sum();
        let mut sum = 0;
        let face = (u64::from(self.0.random::<u16>()) * total) >> 16;
        options.iter().find_map(|&(option, weight)| {
            sum += u64::from(weight);
            (face < sum).then_some(option)
        })
    }
}
