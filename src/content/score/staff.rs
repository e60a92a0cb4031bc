//! Reads one part's notes, such as `D5:3 E5 F#5/2 G5/2 . | A5:6 |`.

use std::ops::Range;

use super::ScoreError;
use super::harmony::{Chord, Pitch};

/// Ticks in a quaver, which is the length of a note that gives none.
pub const QUAVER: u32 = 48;
const MAX_QUAVERS: u32 = 256;
const NOTE_HELP: &str = "write a pitch (F#4), a degree of the chord (0 1 3 5 7 8 10 12 14 15), \
                         * for the chord, . for a rest or - to hold";
const LENGTH_HELP: &str = "write quavers, up to 256, as in C4:3, C4/2 or C4:2/3";

#[derive(Clone, Copy)]
pub enum Sound {
    Pitch(Pitch),
    Degree(u8),
    Chord,
}

/// Something to be played, and when.
pub struct WrittenNote<'a> {
    pub word: &'a str,
    pub sound: Sound,
    pub slide: Option<Pitch>,
    pub at: u32,
    pub length: u32,
    pub force: f32,
}

#[derive(Default)]
pub struct Staff<'a> {
    pub notes: Vec<WrittenNote<'a>>,
    pub length: u32,
    /// The notes that a hold would lengthen.
    sounding: Range<usize>,
}

impl<'a> Staff<'a> {
    pub fn read(text: &'a str, bar: Option<u32>) -> Result<Self, ScoreError<'a>> {
        let mut staff = Self::default();
        for (nth, words) in (1..).zip(text.split('|').map(str::trim).filter(|it| !it.is_empty())) {
            let start = staff.length;
            for word in words.split_whitespace() {
                let error = |(message, help): (&str, _)| {
                    ScoreError::new(text, word, format!("{message} \"{word}\""), help)
                };
                staff.add(word).map_err(error)?;
            }
            if let Some(bar) = bar.filter(|&bar| bar != staff.length - start) {
                let [has, needs] = [staff.length - start, bar].map(|it| it as f32 / QUAVER as f32);
                let message = format!("bar {nth} lasts {has} quavers, but the metre has {needs}");
                return Err(ScoreError::new(text, words, message, "mend a length, or add a rest"));
            }
        }
        if staff.length == 0 {
            return Err(ScoreError::whole("", "a part of this score has no notes", NOTE_HELP));
        }
        Ok(staff)
    }

    fn add(&mut self, word: &'a str) -> Result<(), (&'static str, &'static str)> {
        let (rest, force) = match (word.strip_suffix('!'), word.strip_suffix('?')) {
            (Some(rest), _) => (rest, 1.4),
            (_, Some(rest)) => (rest, 0.55),
            _ => (word, 1.0),
        };
        let (what, length) = rest.split_at(rest.find([':', '/']).unwrap_or(rest.len()));
        let length = ticks(length).ok_or(("bad length in", LENGTH_HELP))?;
        let first = self.notes.len();
        let at = self.length;
        self.length = at.checked_add(length).ok_or(("too long a part at", "shorten it"))?;
        match what {
            "-" if self.sounding.is_empty() => {
                return Err(("nothing to hold at", "put a note before it, or write . for a rest"));
            }
            "-" => {
                for it in &mut self.notes[self.sounding.clone()] {
                    it.length += length;
                }
                return Ok(());
            }
            "." => {}
            _ if what.split('+').count() > 8 => {
                return Err(("too many notes at once in", "the limit is 8"));
            }
            _ => {
                for one in what.split('+') {
                    let (sound, slide) = sound(one).ok_or(("unknown note", NOTE_HELP))?;
                    self.notes.push(WrittenNote { word, sound, slide, at, length, force });
                }
            }
        }
        self.sounding = first..self.notes.len();
        Ok(())
    }
}

fn sound(word: &str) -> Option<(Sound, Option<Pitch>)> {
    if let Some((from, to)) = word.split_once('>') {
        return Some((Sound::Pitch(Pitch::read(from)?), Some(Pitch::read(to)?)));
    }
    let sound = match word.parse() {
        Ok(degree) if Chord::DEGREES.contains(&degree) => Sound::Degree(degree),
        _ if word == "*" => Sound::Chord,
        _ => Sound::Pitch(Pitch::read(word)?),
    };
    Some((sound, None))
}

/// Reads nothing, `:3`, `/2` or `:3/2`.
fn ticks(length: &str) -> Option<u32> {
    let (times, over) = length.split_once('/').unwrap_or((length, "1"));
    let times: u32 = times.strip_prefix(':').unwrap_or("1").parse().ok()?;
    let whole = (1..=MAX_QUAVERS).contains(&times).then(|| times * QUAVER)?;
    let over = over.parse().ok().filter(|&over| whole.is_multiple_of(over))?;
    Some(whole / over)
}
