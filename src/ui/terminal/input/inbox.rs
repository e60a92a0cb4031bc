//! The queue of input, which drops keys typed ahead when something surprises the player.
//!
//! A terminal does not say that a key is held: it only sends it again and again.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::Input;
use crate::ui::keys::{Intent, Key};
use crate::ui::terminal::input_flush::InputFlush;

/// A held key comes again within this. Nobody reads a screen and answers it so quickly.
const REPEAT: Duration = Duration::from_millis(110);
/// Its first repeat may take as long as this.
const FIRST_REPEAT: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct Inbox {
    queue: VecDeque<(Input, Instant)>,
    last: Option<Press>,
}

struct Press {
    key: Key,
    at: Instant,
    may_be_held: bool,
    /// Until then, more of the same key is passed over.
    ignored_until: Option<Instant>,
}

impl Inbox {
    pub fn push(&mut self, input: Input) {
        self.queue.push_back((input, Instant::now()));
    }

    /// Makes it the next to come.
    pub fn put_back(&mut self, input: Input) {
        self.queue.push_front((input, Instant::now()));
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.queue.back(), Some((Input::Quit, _)))
    }

    pub fn pop(&mut self) -> Option<Input> {
        loop {
            let (input, at) = self.queue.pop_front()?;
            let Input::Key(key) = input else { return Some(input) };
            let mut same = self.last.as_mut().filter(|last| last.key == key);
            match same.as_mut().and_then(|last| last.ignored_until.as_mut()) {
                Some(until) if at < *until => *until = (*until).max(at + REPEAT),
                _ => {
                    let may_be_held = same.is_some_and(|last| at < last.at + FIRST_REPEAT);
                    self.last = Some(Press { key, at, may_be_held, ignored_until: None });
                    return Some(input);
                }
            }
        }
    }

    /// Drops what was pressed before the player could know, and ignores a held key until it is let go.
    /// `meaning` gives a key its intent.
    pub fn flush(&mut self, reason: InputFlush, now: Instant, meaning: impl Fn(Key) -> Key) {
        let Some(last) = &mut self.last else { return };
        let again = Input::Key(last.key);
        let is_held = last.may_be_held || self.queue.front().is_some_and(|it| it.0 == again);
        let walks = |key| {
            matches!(meaning(key).intent, Some(Intent::Step(_) | Intent::Run(_) | Intent::Wait))
        };
        // In danger, a key that was plainly meant is kept, and so is all that follows it.
        let mut is_dropping = true;
        self.queue.retain(|(input, _)| {
            let &Input::Key(key) = input else { return true };
            is_dropping &= reason == InputFlush::Prompt || key == last.key || walks(key);
            !is_dropping
        });
        // A letter that walks into a shop would, at its first repeat, buy something there.
        let could_answer = walks(last.key) && last.key.character().is_some_and(char::is_alphabetic);
        last.ignored_until = if reason == InputFlush::Prompt && could_answer {
            Some(now + FIRST_REPEAT)
        } else {
            (is_held && last.key.pointer.is_none()).then_some(now + REPEAT)
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::keys::KeyCode;

    /// Which presses, at these milliseconds, get through if the `nth` to do so causes a flush.
    fn accepted(key: char, times: &[u64], nth: usize, reason: InputFlush) -> Vec<u64> {
        let mut inbox = Inbox::default();
        let mut accepted = Vec::new();
        let start = Instant::now();
        for &time in times {
            let now = start + Duration::from_millis(time);
            inbox.queue.push_back((Input::Key(KeyCode::Char(key).into()), now));
            if inbox.pop().is_some() {
                accepted.push(time);
                if accepted.len() == nth {
                    inbox.flush(reason, now, |key| key);
                }
            }
        }
        accepted
    }

    #[test]
    fn a_held_key_stops_at_danger_until_it_is_let_go() {
        let times = [0, 500, 533, 566, 600, 690, 780, 1000, 1033];
        assert_eq!(accepted('l', &times, 2, InputFlush::Danger), [0, 500, 1000, 1033]);
    }

    #[test]
    fn quick_taps_in_a_fight_all_count() {
        assert_eq!(accepted('l', &[0, 150, 300, 450], 2, InputFlush::Danger), [0, 150, 300, 450]);
    }

    #[test]
    fn the_first_repeat_of_a_letter_does_not_answer_the_prompt_that_it_raised() {
        assert_eq!(accepted('b', &[0, 660, 700, 740, 780, 1200], 1, InputFlush::Prompt), [0, 1200]);
    }
}
