//! Turns a written score into notes with times and pitches.

mod harmony;
mod staff;

use std::sync::Arc;

use harmony::{Harmony, Pitch};
use staff::{QUAVER, Sound, Staff};

use super::{Layer, PartDef, ScoreDef, SoundEvent, Within};

const MAX_PARTS: usize = 16;
const MAX_NOTES: usize = 20_000;
const MAX_SECONDS: f32 = 600.0;
const USUAL_TEMPO: f32 = 300.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub is_tune: bool,
    pub on: Vec<SoundEvent>,
    pub seconds: f32,
    pub echo: f32,
    /// In semitones.
    pub vary: f32,
    pub parts: Vec<ScorePart>,
    /// In the order in which they begin.
    pub notes: Vec<Note>,
}

/// The instrument and settings of one part.
#[derive(Clone, Debug, PartialEq)]
pub struct ScorePart {
    pub layers: Arc<[Layer]>,
    pub gain: f32,
    /// From -1 to 1.
    pub pan: f32,
    pub is_tense: bool,
}

/// Times are in seconds, and pitches are MIDI numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub part: usize,
    pub at: f32,
    pub length: f32,
    pub pitch: f32,
    /// The pitch that it has slid to by its end.
    pub last_pitch: f32,
    pub force: f32,
}

/// What is wrong with `word`, a slice of `text`, which is one of a score's strings.
#[derive(Debug)]
pub struct ScoreError<'a> {
    pub text: &'a str,
    pub word: &'a str,
    pub message: String,
    pub help: &'static str,
}

impl<'a> ScoreError<'a> {
    fn new(text: &'a str, word: &'a str, message: impl Into<String>, help: &'static str) -> Self {
        Self { text, word, message: message.into(), help }
    }

    /// A mistake in a whole string or, if `text` is empty, in the whole score.
    fn whole(text: &'a str, message: impl Into<String>, help: &'static str) -> Self {
        Self::new(text, text.split_whitespace().next().unwrap_or(text), message, help)
    }
}

impl Score {
    pub fn repeats(&self) -> bool {
        self.is_tune || self.on.iter().any(|it| it.repeats())
    }

    pub fn read(
        def: &ScoreDef,
        is_tune: bool,
        layers: impl Fn(&PartDef) -> Arc<[Layer]>,
    ) -> Result<Self, ScoreError<'_>> {
        if !(1..=MAX_PARTS).contains(&def.parts.len()) {
            let message = format!("this score has {} parts", def.parts.len());
            return Err(ScoreError::whole("", message, "write 1 to 16"));
        }
        if let Some(wrong) = def.on.iter().find(|it| it.is_for_tunes() != is_tune) {
            let help = "Menu, Anywhere, Battle, Boss and Ending are for tunes, the rest for sounds";
            return Err(ScoreError::whole(
                "",
                format!("this score cannot play on {wrong:?}"),
                help,
            ));
        }
        let bar = def.metre.map(|metre| metre.semiquavers * QUAVER / 2);
        let harmony = Harmony::read(&def.chords, bar)?;
        let staves = def.parts.iter().map(|part| Staff::read(&part.notes, bar));
        let staves = staves.collect::<Result<Vec<_>, _>>()?;
        let length = staves.iter().map(|it| it.length).fold(harmony.length, u32::max);
        let tick = 30.0 / def.tempo.map_or(USUAL_TEMPO, |it| it.0) / QUAVER as f32;
        if length as f32 * tick > MAX_SECONDS {
            return Err(ScoreError::whole("", "this score is too long", "the limit is 10 minutes"));
        }
        // In a score with bars, whatever is shorter than the whole goes round again.
        let rounds = |text, own: u32| match bar {
            None => Ok(1),
            Some(_) if length.is_multiple_of(own) => Ok(length / own),
            Some(bar) => {
                let message = format!("these {} bars do not go into {}", own / bar, length / bar);
                Err(ScoreError::whole(text, message, "a short part repeats, so it must fit evenly"))
            }
        };
        if harmony.length > 0 {
            rounds(&def.chords, harmony.length)?;
        }
        let mut notes = Vec::new();
        for (part, (written, staff)) in def.parts.iter().zip(&staves).enumerate() {
            let text = &*written.notes;
            let lowest = lowest_pitch(written)?;
            let starts = (0..rounds(text, staff.length)?).map(|round| round * staff.length);
            for (start, note) in starts.flat_map(|at| staff.notes.iter().map(move |it| (at, it))) {
                let at = start + note.at;
                let pitches = pitches_of(note.sound, &harmony, at, lowest).ok_or_else(|| {
                    let help = "give the score `chords`, or write a pitch such as C4";
                    ScoreError::new(text, note.word, "there is no chord to take this from", help)
                })?;
                notes.extend(pitches.into_iter().map(|pitch| Note {
                    part,
                    at: at as f32 * tick,
                    length: note.length as f32 * tick,
                    pitch: pitch.0.into(),
                    last_pitch: note.slide.unwrap_or(pitch).0.into(),
                    force: note.force,
                }));
                if notes.len() > MAX_NOTES {
                    let help = "the limit is 20,000, with repeats";
                    return Err(ScoreError::whole(text, "this score has too many notes", help));
                }
            }
        }
        notes.sort_by(|a, b| a.at.total_cmp(&b.at));
        let part = |part: &PartDef| ScorePart {
            layers: layers(part),
            gain: Within::factor(def.volume) * Within::factor(part.volume),
            pan: part.pan.0 / 100.0,
            is_tense: part.tense,
        };
        Ok(Self {
            is_tune,
            on: def.on.clone(),
            seconds: length as f32 * tick,
            echo: def.echo.0 / 100.0,
            vary: def.vary.0 / 100.0,
            parts: def.parts.iter().map(part).collect(),
            notes,
        })
    }
}

fn lowest_pitch(part: &PartDef) -> Result<Pitch, ScoreError<'_>> {
    let from = part.from.as_deref().unwrap_or("C3");
    Pitch::read(from).ok_or_else(|| ScoreError::whole(from, "this is not a pitch", Pitch::HELP))
}

/// `None` if the sound is taken from a chord, and the score has none.
fn pitches_of(sound: Sound, harmony: &Harmony, at: u32, lowest: Pitch) -> Option<Vec<Pitch>> {
    Some(match sound {
        Sound::Pitch(pitch) => vec![pitch],
        Sound::Degree(degree) => vec![harmony.at(at)?.degree(degree, lowest)],
        Sound::Chord => harmony.at(at)?.voicing(lowest),
    })
}
