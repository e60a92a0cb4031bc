//! Counts through every way that a series of rolls could fall.

use std::ops::AddAssign;

use crate::content::Chance;

/// A chance in very small whole parts, so that many can be multiplied and added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Probability(u64);

impl Probability {
    pub const CERTAIN: Self = Self(10_u64.pow(18));

    /// Rounds down, so that parts which make exactly 50% are never rounded up to 51%.
    fn times(self, weight: u32, total: u64) -> Self {
        Self((u128::from(self.0) * u128::from(weight) / u128::from(total)) as u64)
    }

    pub fn rounded_up(self) -> Chance {
        Chance::capped(self.0.div_ceil(Self::CERTAIN.0 / 100) as u32)
    }
}

impl AddAssign for Probability {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

/// The results given to the rolls of one attempt. The next attempt repeats them up to the last roll
/// that has a result left to try, as an odometer does.
#[derive(Clone, Debug, Default)]
pub struct RollSequence {
    forks: Vec<Branch>,
    /// How many rolls the present attempt has made.
    made: usize,
}

#[derive(Clone, Debug)]
struct Branch {
    weights: Vec<u32>,
    taken: usize,
}

impl RollSequence {
    /// The index of this roll's result. At least one weight must be above zero.
    pub fn choose(&mut self, weights: &[u32]) -> usize {
        if self.made == self.forks.len() {
            let taken = weights.iter().position(|&weight| weight > 0).unwrap_or(0);
            self.forks.push(Branch { weights: weights.to_vec(), taken });
        }
        self.made += 1;
        self.forks[self.made - 1].taken
    }

    /// The part of `whole` in which the rolls fall as they did in the present attempt.
    pub fn part_of(&self, whole: Probability) -> Probability {
        self.forks.iter().fold(whole, |part, fork| {
            let total = fork.weights.iter().copied().map(u64::from).sum();
            part.times(fork.weights[fork.taken], total)
        })
    }

    /// Sets up the next attempt. Returns whether there is one.
    pub fn advance(&mut self) -> bool {
        self.made = 0;
        while let Some(fork) = self.forks.last_mut() {
            let mut untried = fork.taken + 1..fork.weights.len();
            if let Some(next) = untried.find(|&index| fork.weights[index] > 0) {
                fork.taken = next;
                return true;
            }
            self.forks.pop();
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::world::Dice;

    #[test]
    fn every_way_is_tried_once_with_its_own_chance() {
        let ways =
            Dice::each_way(Probability::CERTAIN, |dice| match dice.weighted(&[1, 0, 3])? {
                0 => Some('a'),
                _ => dice.pick(&['b', 'c', 'd']).copied(),
            });
        let percents =
            ways.unwrap().into_iter().map(|(way, part)| (way, part.rounded_up().percent()));
        assert_eq!(Vec::from_iter(percents), [('a', 25), ('b', 25), ('c', 25), ('d', 25)]);
    }
}
