//! The cells and letters of the player's things. They stay put as other things come and go, so a
//! key that is pressed once too often picks nothing.

use serde::{Deserialize, Serialize};

use super::Stack;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Layout {
    pub cells: Places<Tag>,
    pub pack_letters: Places<Tag>,
    pub stash_letters: Places<Tag>,
}

/// Identifies a stack, whatever its count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tag {
    sample: Stack,
    /// Which of its cells, for a stack that fills several.
    part: usize,
}

impl Tag {
    pub fn of(stack: &Stack, part: usize) -> Self {
        Self { sample: Stack { count: 1, focus: None, ..*stack }, part }
    }

    /// Whether one may be the other after an upgrade, or after it was put on or put in a bag.
    pub fn is_same_item(&self, other: &Self) -> bool {
        self.sample.item == other.sample.item
    }
}

/// For each cell or letter, the thing that has it now or had it last.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Places<T>(Vec<T>);

impl<T> Default for Places<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone + PartialEq> Places<T> {
    /// Gives each thing a place, and returns them in the same order. A thing keeps its own, or that
    /// of something gone that `is_similar` to it. A new thing takes the first of the `usual` places that
    /// was never used, then one that was left, and only then one past the usual.
    pub fn assign(
        &mut self,
        things: &[T],
        usual: usize,
        is_similar: impl Fn(&T, &T) -> bool,
    ) -> Vec<usize> {
        let mut places: Vec<Option<usize>> = vec![None; things.len()];
        for accepts_similar in [false, true] {
            let has_claim =
                |held: &T, thing: &T| held == thing || accepts_similar && is_similar(held, thing);
            for (nth, thing) in things.iter().enumerate() {
                let is_its =
                    |&at: &usize| has_claim(&self.0[at], thing) && !places.contains(&Some(at));
                places[nth] = places[nth].or_else(|| (0..self.0.len()).find(is_its));
            }
        }
        for (nth, thing) in things.iter().enumerate() {
            let unused = self.0.len();
            let left = || (0..unused).find(|&at| !places.contains(&Some(at)));
            let place = match places[nth] {
                Some(place) => place,
                None if unused < usual => unused,
                None => left().unwrap_or(unused),
            };
            places[nth] = Some(place);
            match self.0.get_mut(place) {
                Some(held) => held.clone_from(thing),
                None => self.0.push(thing.clone()),
            }
        }
        places.into_iter().flatten().collect()
    }

    /// Gives up the places from `count` on.
    pub fn truncate(&mut self, count: usize) {
        self.0.truncate(count);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_kept_and_is_reused_only_when_none_is_left() {
        let mut places = Places::default();
        let mut assign = |things: &[char]| places.assign(things, 4, char::eq_ignore_ascii_case);
        assert_eq!(assign(&['a', 'b', 'c']), [0, 1, 2]);
        assert_eq!(assign(&['d', 'a', 'c']), [3, 0, 2]);
        assert_eq!(assign(&['C', 'b']), [2, 1]);
        assert_eq!(assign(&['e', 'f', 'g', 'C', 'b']), [0, 3, 4, 2, 1]);
    }
}
