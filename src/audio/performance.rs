//! Plays one score, starting each note's voices as its time comes.

use std::sync::Arc;

use super::voice::Voice;
use super::{Block, Rate};
use crate::content::{Note, Score};

/// Past this the oldest voice gives way, so that no score can take a whole core.
pub const MAX_VOICES: usize = 96;

pub struct Performance {
    pub score: Arc<Score>,
    /// Whether it goes round again. Notes that ring on do so over the join.
    pub repeats: bool,
    /// In semitones.
    pub transposition: f32,
    rate: Rate,
    /// In blocks.
    now: u32,
    next_note: usize,
    voices: Vec<Voice>,
}

impl Performance {
    pub fn new(score: Arc<Score>, rate: Rate) -> Self {
        let repeats = score.repeats();
        let voices = Vec::new();
        Self { score, repeats, transposition: 0.0, rate, now: 0, next_note: 0, voices }
    }

    /// Of one time through, in blocks.
    pub fn length(&self) -> u32 {
        self.rate.blocks(self.score.seconds).max(1)
    }

    pub fn is_over(&self) -> bool {
        !self.repeats && self.now >= self.length() && self.voices.is_empty()
    }

    #[cfg(test)]
    pub fn voices(&self) -> usize {
        self.voices.len()
    }

    /// `tension` is the gain of the tense parts.
    pub fn add_to(&mut self, out: &mut Block, tension: f32) {
        if self.repeats && self.now >= self.length() {
            self.now = 0;
            self.next_note = 0;
        }
        while let Some(&note) = self.score.notes.get(self.next_note)
            && self.rate.blocks(note.at) <= self.now
        {
            self.next_note += 1;
            if tension > 0.0 || !self.score.parts[note.part].is_tense {
                self.start_note(note);
            }
        }
        for voice in &mut self.voices {
            voice.add_to(out, if voice.is_tense { tension } else { 1.0 }, self.rate);
        }
        self.voices.retain(|voice| !voice.is_over());
        self.now += 1;
    }

    fn start_note(&mut self, mut note: Note) {
        note.pitch += self.transposition;
        note.last_pitch += self.transposition;
        let part = &self.score.parts[note.part];
        for (nth, layer) in (0..).zip(part.layers.iter()) {
            if self.voices.len() == MAX_VOICES {
                self.voices.remove(0);
            }
            let seed = (self.next_note as u64) << 8 | nth;
            self.voices.push(Voice::new(note, part, layer, seed, self.rate));
        }
    }
}
