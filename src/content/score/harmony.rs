//! Pitches, and the chords from which a score's degrees take their pitches.

use super::ScoreError;

/// A MIDI number: middle C, which is written C4, is 60.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch(pub i16);

impl Pitch {
    pub const HELP: &str = "write a letter, perhaps # or b, and an octave, as in F#4";

    pub fn read(word: &str) -> Option<Self> {
        let (class, octave) = pitch_class(word)?;
        let &[octave @ b'0'..=b'8'] = octave.as_bytes() else { return None };
        Some(Self(class + 12 * i16::from(octave - b'0' + 1)))
    }

    /// The lowest pitch of `class` that is not under this one.
    fn up_to(self, class: i16) -> Self {
        Self(self.0 + (class - self.0).rem_euclid(12))
    }
}

/// Semitones above C of the name that `word` begins with, and the rest of the word.
fn pitch_class(word: &str) -> Option<(i16, &str)> {
    let (letter, rest) = word.split_at_checked(1)?;
    let natural = [0, 2, 4, 5, 7, 9, 11]["CDEFGAB".find(letter)?];
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// Each kind of chord, with the semitones of its third, its fifth and its seventh or added note.
const QUALITIES: &[(&str, [i16; 3])] = &[
    ("", [4, 7, 12]),
    ("m", [3, 7, 12]),
    ("5", [7, 7, 12]),
    ("6", [4, 7, 9]),
    ("m6", [3, 7, 9]),
    ("7", [4, 7, 10]),
    ("m7", [3, 7, 10]),
    ("maj7", [4, 7, 11]),
    ("m7b5", [3, 6, 10]),
    ("dim", [3, 6, 12]),
    ("dim7", [3, 6, 9]),
    ("aug", [4, 8, 12]),
    ("sus2", [2, 7, 12]),
    ("sus4", [5, 7, 12]),
];
const CHORD_HELP: &str = "write a root, then nothing or one of m 5 6 m6 7 m7 maj7 m7b5 dim dim7 \
                          aug sus2 sus4, then perhaps a bass, as in F#m7/A";

#[derive(Clone, Copy, Debug)]
pub struct Chord {
    root: i16,
    bass: i16,
    intervals: [i16; 3],
}

impl Chord {
    /// 0 is the bass, and from 8 the chord goes on an octave up.
    pub const DEGREES: [u8; 10] = [0, 1, 3, 5, 7, 8, 10, 12, 14, 15];

    fn read(word: &str) -> Option<Self> {
        let (root, rest) = pitch_class(word)?;
        let (quality, bass) = match rest.split_once('/') {
            Some((quality, bass)) => (quality, pitch_class(bass).filter(|it| it.1.is_empty())?.0),
            None => (rest, root),
        };
        let &(_, intervals) = QUALITIES.iter().find(|(name, _)| *name == quality)?;
        Some(Self { root, bass, intervals })
    }

    pub fn degree(self, degree: u8, lowest: Pitch) -> Pitch {
        let Some(steps) = degree.checked_sub(1) else { return lowest.up_to(self.bass) };
        let within = usize::from(steps % 7 / 2).checked_sub(1).map_or(0, |nth| self.intervals[nth]);
        Pitch(lowest.up_to(self.root).0 + 12 * i16::from(steps / 7) + within)
    }

    /// Its notes within the octave above `lowest`, so that each moves little from chord to chord.
    pub fn voicing(self, lowest: Pitch) -> Vec<Pitch> {
        let intervals = [0].into_iter().chain(self.intervals);
        let mut pitches = Vec::from_iter(intervals.map(|it| lowest.up_to(self.root + it)));
        pitches.sort_by_key(|pitch| pitch.0);
        pitches.dedup();
        pitches
    }
}

#[derive(Default)]
pub struct Harmony {
    /// Each chord, and the tick at which it begins.
    changes: Vec<(u32, Chord)>,
    pub length: u32,
}

impl Harmony {
    /// The chords of one bar share it evenly.
    pub fn read(text: &str, bar: Option<u32>) -> Result<Self, ScoreError<'_>> {
        let mut harmony = Self::default();
        for chords in text.split('|').filter(|it| !it.trim().is_empty()) {
            let needs_metre = || ScoreError::whole(text, "chords need bars", "add `metre: (4, 4)`");
            let bar = bar.ok_or_else(needs_metre)?;
            let count = chords.split_whitespace().count() as u64;
            for (nth, word) in (0..).zip(chords.split_whitespace()) {
                let unknown =
                    || ScoreError::new(text, word, format!("unknown chord \"{word}\""), CHORD_HELP);
                let at = harmony.length.saturating_add((u64::from(bar) * nth / count) as u32);
                harmony.changes.push((at, Chord::read(word).ok_or_else(unknown)?));
            }
            harmony.length = harmony.length.saturating_add(bar);
        }
        Ok(harmony)
    }

    pub fn at(&self, tick: u32) -> Option<Chord> {
        let tick = tick.checked_rem(self.length)?;
        let begun = self.changes.partition_point(|&(at, _)| at <= tick);
        Some(self.changes[begun.checked_sub(1)?].1)
    }
}
