//! The seeded generator.

use std::fmt;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{Probability, RollSequence};
use crate::content::{Chance, Id, Name};

/// The only source of chance in the rules. It gives the same rolls on every platform.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dice {
    generator: Pcg32,
    /// A log of rolls for the debugger. It starts at the first `take_rolls`.
    #[serde(skip)]
    rolls: Option<Vec<Roll>>,
    /// Set in a forecast, where each roll takes every result in turn.
    #[serde(skip)]
    forks: Option<RollSequence>,
    /// Set in a sandbox, where the rolls for each purpose are spread evenly.
    #[serde(skip)]
    even: Option<EvenRolls>,
}

/// Rolls with no runs of luck, so that one trial is close to the average of many.
#[derive(Clone, Debug)]
struct EvenRolls {
    first: u32,
    /// The next face, for each subject and verb.
    next: Vec<(Name, &'static str, u32)>,
}

impl EvenRolls {
    /// Steps of the golden ratio leave no large gap, however few are taken.
    const STEP: u32 = 62;

    fn face(&mut self, subject: Name, verb: &'static str) -> u32 {
        let known = self.next.iter().position(|it| it.0 == subject && it.1 == verb);
        let index = known.unwrap_or_else(|| {
            self.next.push((subject, verb, self.first));
            self.next.len() - 1
        });
        let face = self.next[index].2;
        self.next[index].2 = (face + Self::STEP) % 100;
        face + 1
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Roll {
    subject: Name,
    verb: &'static str,
    chance: Chance,
    /// From 1 to 100. At or under the chance is a success.
    face: u32,
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.face <= self.chance.percent() { "yes" } else { "no" };
        write!(f, "{} {}? {} on {}, {verdict}", self.subject, self.verb, self.face, self.chance)
    }
}

/// How a roll against a chance and a looser one came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Graded {
    Success,
    /// It met only the looser chance.
    NearMiss,
    Failure,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { generator: Pcg32::seed_from_u64(seed), rolls: None, forks: None, even: None }
    }

    /// Dice for a sandbox. `luck` is the first face of each kind of roll, from 0 to 99.
    pub fn even(luck: u32) -> Self {
        Self {
            even: Some(EvenRolls { first: luck % 100, next: Vec::new() }),
            ..Self::new(luck.into())
        }
    }

    pub fn reseed(&mut self, seed: u64) {
        self.generator = Pcg32::seed_from_u64(seed);
    }

    /// Calls `attempt` once for each way that its rolls could fall, until it returns `None`. Each
    /// result comes with its part of `whole`.
    pub fn each_way<T>(
        whole: Probability,
        mut attempt: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<(T, Probability)>> {
        let mut dice = Self { forks: Some(RollSequence::default()), ..Self::new(0) };
        let mut results = Vec::new();
        loop {
            let result = attempt(&mut dice)?;
            let forks = dice.forks.as_mut()?;
            results.push((result, forks.part_of(whole)));
            if !forks.advance() {
                return Some(results);
            }
        }
    }

    /// Whether these are the dice of `each_way` or of a sandbox, so that nothing is really happening.
    pub fn is_forecast(&self) -> bool {
        self.forks.is_some() || self.even.is_some()
    }

    /// `subject` and `verb` say what the roll is for, to whoever is debugging.
    pub fn roll<K>(&mut self, chance: Chance, subject: Id<K>, verb: &'static str) -> bool {
        self.grade(chance, chance, subject, verb) == Graded::Success
    }

    /// A roll for something that cannot hurt the player before their next move, such as loot.
    /// A forecast takes it to fail.
    pub fn roll_for_later<K>(
        &mut self,
        chance: Chance,
        subject: Id<K>,
        verb: &'static str,
    ) -> bool {
        !self.is_forecast() && self.roll(chance, subject, verb)
    }

    /// One roll, judged against `chance` and then against `looser`.
    pub fn grade<K>(
        &mut self,
        chance: Chance,
        looser: Chance,
        subject: Id<K>,
        verb: &'static str,
    ) -> Graded {
        let looser = looser.max(chance).percent();
        if let Some(forks) = &mut self.forks {
            let weights = [chance.percent(), looser - chance.percent(), 100 - looser];
            return [Graded::Success, Graded::NearMiss, Graded::Failure][forks.choose(&weights)];
        }
        let face = match &mut self.even {
            Some(even) => even.face(subject.cast(), verb),
            None => self.generator.random_range(0..100_u32) + 1,
        };
        if let Some(rolls) = &mut self.rolls {
            rolls.push(Roll { subject: subject.cast(), verb, chance, face });
        }
        if face <= chance.percent() {
            Graded::Success
        } else if face <= looser {
            Graded::NearMiss
        } else {
            Graded::Failure
        }
    }

    /// The size of a gain, from one number to the other. A forecast takes the smaller.
    pub fn gain_between(&mut self, one: u32, other: u32) -> u32 {
        if self.is_forecast() {
            return one.min(other);
        }
        self.generator.random_range(one.min(other)..=one.max(other))
    }

    /// The index of one of `weights`, each as likely as it is large. `None` if all are zero.
    pub fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        let total = weights.iter().copied().fold(0, u32::saturating_add);
        if total == 0 {
            return None;
        }
        if let Some(forks) = &mut self.forks {
            return Some(forks.choose(weights));
        }
        let face = self.generator.random_range(1..=total);
        let mut passed = 0_u32;
        weights.iter().position(|&weight| {
            passed = passed.saturating_add(weight);
            passed >= face
        })
    }

    /// One of `options`, evenly.
    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        let count = u32::try_from(options.len()).ok().filter(|&count| count > 0)?;
        match &mut self.forks {
            Some(forks) => options.get(forks.choose(&vec![1; options.len()])),
            None => options.get(self.generator.random_range(0..count) as usize),
        }
    }

    /// The rolls since the last call.
    pub fn take_rolls(&mut self) -> Vec<Roll> {
        self.rolls.replace(Vec::new()).unwrap_or_default()
    }
}
