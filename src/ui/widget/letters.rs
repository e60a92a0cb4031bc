//! The letters that pick rows.

/// Those that move the choice are left out.
const LETTERS: &str = "abcdefgimnopqrstuvwxyz";

/// The letter that a row has by its place.
pub fn nth(nth: usize) -> Option<char> {
    LETTERS.chars().nth(nth)
}

/// Letters that stay with their things as others come and go, so that a key which is pressed once
/// too often picks nothing.
pub struct Letters<T>(Vec<T>);

impl<T> Default for Letters<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy + PartialEq> Letters<T> {
    /// The letter of `thing`, which is one of those `present`. That of something that has gone is
    /// given again only when there is no other.
    pub fn of(&mut self, thing: T, present: &[T]) -> Option<char> {
        let place = self.0.iter().position(|it| *it == thing).or_else(|| {
            if self.0.len() < LETTERS.len() {
                self.0.push(thing);
                return Some(self.0.len() - 1);
            }
            let spare = self.0.iter().position(|it| !present.contains(it))?;
            self.0[spare] = thing;
            Some(spare)
        });
        nth(place?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lettered(letters: &mut Letters<u8>, things: &[u8]) -> String {
        things.iter().map(|&it| letters.of(it, things).unwrap_or('-')).collect()
    }

    #[test]
    fn a_letter_is_kept_and_is_reused_only_when_none_is_left() {
        let mut letters = Letters::default();
        assert_eq!(lettered(&mut letters, &[1, 2, 3]), "abc");
        assert_eq!(lettered(&mut letters, &[4, 1, 3]), "dac");
        let many = Vec::from_iter(3..27);
        assert_eq!(lettered(&mut letters, &many), "cdefgimnopqrstuvwxyzab--");
    }
}
