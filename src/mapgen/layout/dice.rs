//! A level's own dice, so that nothing done in play changes how it is laid out.
//! Ranges are drawn by hand, since a newer `rand` may draw them otherwise.

use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use xxhash_rust::xxh3::xxh3_64_with_seed;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64, level: &str) -> Self {
        Self(Pcg32::seed_from_u64(xxh3_64_with_seed(level.as_bytes(), seed)))
    }

    /// An empty range gives its start.
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        if range.is_empty() {
            return *range.start();
        }
        let faces = u64::from(range.end().abs_diff(*range.start())) + 1;
        // The face is the upper half of this. A second roll settles one that is nearly the next.
        let mut scaled = u64::from(self.0.next_u32()) * faces;
        if scaled % (1 << 32) + faces > 1 << 32 {
            scaled += (u64::from(self.0.next_u32()) * faces) >> 32;
        }
        range.start() + (scaled >> 32) as i32
    }

    pub fn chance(&mut self, percent: i32) -> bool {
        self.within(1..=100) <= percent
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.within(0..=options.len() as i32 - 1) as usize).copied()
    }

    pub fn shuffled<T>(&mut self, mut list: Vec<T>) -> Vec<T> {
        for last in (1..list.len()).rev() {
            list.swap(last, self.within(0..=last as i32) as usize);
        }
        list
    }

    /// It rolls once, whatever the options, so that editing a table moves nothing else.
    pub fn weighted<T: Copy>(&mut self, options: &[(T, u16)]) -> Option<T> {
        let total: u64 = options.iter().map(|&(_, weight)| u64::from(weight)).sum();
        let face = (u64::from(self.0.next_u32() as u16) * total) >> 16;
        let mut sum = 0;
        options.iter().find_map(|&(option, weight)| {
            sum += u64::from(weight);
            (face < sum).then_some(option)
        })
    }
}
