//! One layer of one note: an oscillator under an envelope.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{BLOCK, Block, Rate};
use crate::content::{Layer, Note, ScorePart, Wave, Within};

const TABLE_BITS: u32 = 9;
const TABLE: usize = 1 << TABLE_BITS;
const MAX_HARMONICS: usize = 32;
/// The amplitude of a note at a volume of 100.
const FULL: f32 = 0.16;
/// A voice ends 60 dB down.
const INAUDIBLE: f32 = 0.001;
/// Of the sample rate. Anything higher would fold back as a false note.
const HIGHEST: f32 = 0.45;
const USUAL_RELEASE_MS: f32 = 35.0;
const BEND_HALF_LIFE: f32 = 0.018;
const VIBRATO_HERTZ: f32 = 5.2;
/// Vibrato sets in over this many seconds, as a player's does.
const VIBRATO_ONSET: f32 = 0.45;

static SINE: LazyLock<[f32; TABLE]> =
    LazyLock::new(|| std::array::from_fn(|nth| (TAU * nth as f32 / TABLE as f32).sin()));

pub fn frequency(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

enum Oscillator {
    /// One cycle, with its first sample again at the end.
    Table { cycle: Box<[f32; TABLE + 1]>, phase: u32 },
    /// White noise through a state-variable band-pass filter.
    Noise { random: Pcg32, narrowness: f32, state: [f32; 2] },
}

impl Oscillator {
    fn table(strengths: &[Within<0, 100>], cycles_a_frame: f32) -> Self {
        let mut cycle = Box::new([0.0; TABLE + 1]);
        // Scaled by power, so that a bright wave is no louder than a plain one.
        let scale = strengths.iter().map(|it| it.0 * it.0).sum::<f32>().sqrt().max(1.0);
        let audible = ((HIGHEST / cycles_a_frame) as usize).min(MAX_HARMONICS);
        for (harmonic, strength) in (1..=audible).zip(strengths) {
            // Harmonics that all start together would add up to a tall spike.
            let sine = &*SINE;
            let offset = harmonic * (harmonic - 1) * TABLE / 18;
            for (nth, sample) in cycle.iter_mut().enumerate() {
                *sample += strength.0 / scale * sine[(nth * harmonic + offset) % TABLE];
            }
        }
        Self::Table { cycle, phase: 0 }
    }

    fn fill(&mut self, out: &mut [f32; BLOCK], cycles_a_frame: f32) {
        let cycles = cycles_a_frame.clamp(1e-4, HIGHEST);
        match self {
            Self::Table { cycle, phase } => {
                const FRACTION: u32 = 32 - TABLE_BITS;
                let step = (cycles * u32::MAX as f32) as u32;
                for sample in out {
                    let nth = (*phase >> FRACTION) as usize;
                    let between = (*phase & ((1 << FRACTION) - 1)) as f32 / (1 << FRACTION) as f32;
                    *sample = cycle[nth] + (cycle[nth + 1] - cycle[nth]) * between;
                    *phase = phase.wrapping_add(step);
                }
            }
            Self::Noise { random, narrowness, state: [band, low] } => {
                let warp = (PI * cycles).tan();
                let norm = 1.0 / (1.0 + warp * (warp + 1.0 / *narrowness));
                // Whatever the band, about as loud as a tone.
                let scale = (1.0 / (warp * norm * *narrowness)).sqrt() / i32::MAX as f32;
                for sample in out {
                    let white = random.next_u32() as i32 as f32 * scale;
                    *sample = (*band + warp * (white - *low)) * norm;
                    *low += 2.0 * warp * *sample;
                    *band = 2.0 * *sample - *band;
                }
            }
        }
    }
}

/// Advances a block at a time.
struct Envelope {
    level: f32,
    /// What the attack adds to the level, until that is 1.
    rise: Option<f32>,
    decay: f32,
    sustain: f32,
    release: f32,
}

impl Envelope {
    fn new(layer: &Layer, rate: Rate) -> Self {
        let ms = rate.block() * 1000.0;
        let halving = |half_life: f32| (-ms / half_life).exp2();
        let rings = layer.decay.filter(|_| layer.sustain.0 == 0.0);
        Self {
            level: 0.0,
            rise: Some(ms / layer.attack.0.max(ms)),
            decay: layer.decay.map_or(1.0, |it| halving(it.0)),
            sustain: layer.sustain.0 / 100.0,
            release: halving(layer.release.or(rings).map_or(USUAL_RELEASE_MS, |it| it.0)),
        }
    }

    fn advance(&mut self, is_held: bool) {
        self.rise = self.rise.filter(|_| self.level < 1.0 && is_held);
        self.level = match self.rise {
            Some(rise) => (self.level + rise).min(1.0),
            None if is_held => self.sustain + (self.level - self.sustain) * self.decay,
            None => self.level * self.release,
        };
    }
}

pub struct Voice {
    oscillator: Oscillator,
    envelope: Envelope,
    note: Note,
    /// Blocks played.
    age: u32,
    ratio: f32,
    /// In semitones, like `bend`.
    vibrato: f32,
    bend: f32,
    gains: [f32; 2],
    pub is_tense: bool,
}

impl Voice {
    /// The same `seed` gives the same noise.
    pub fn new(note: Note, part: &ScorePart, layer: &Layer, seed: u64, rate: Rate) -> Self {
        let ratio = layer.ratio.map_or(1.0, |it| it.0);
        let top = frequency(note.pitch.max(note.last_pitch)) * ratio / rate.hertz();
        let oscillator = match &layer.wave {
            Wave::Sine => Oscillator::table(&[Within(100.0)], top),
            Wave::Tone(strengths) => Oscillator::table(strengths, top),
            &Wave::Noise(Within(narrowness)) => Oscillator::Noise {
                random: Pcg32::seed_from_u64(seed),
                narrowness,
                state: [0.0; 2],
            },
        };
        let gain = FULL * part.gain * note.force * Within::factor(layer.volume);
        Self {
            oscillator,
            envelope: Envelope::new(layer, rate),
            note,
            age: 0,
            ratio,
            vibrato: layer.vibrato.0 / 100.0,
            bend: layer.bend.0,
            gains: [1.0 - part.pan, 1.0 + part.pan].map(|side| gain * side.sqrt()),
            is_tense: part.is_tense,
        }
    }

    pub fn is_over(&self) -> bool {
        self.envelope.rise.is_none() && self.envelope.level < INAUDIBLE
    }

    pub fn add_to(&mut self, out: &mut Block, gain: f32, rate: Rate) {
        let seconds = self.age as f32 * rate.block();
        let before = self.envelope.level;
        self.age += 1;
        self.envelope.advance(seconds < self.note.length);
        let mut samples = [0.0; BLOCK];
        let hertz = frequency(self.pitch(seconds)) * self.ratio;
        self.oscillator.fill(&mut samples, hertz / rate.hertz());
        let [left, right] = self.gains.map(|side| side * gain);
        let mut level = before;
        let slope = (self.envelope.level - before) / BLOCK as f32;
        for nth in 0..BLOCK {
            level += slope;
            out[nth][0] += samples[nth] * level * left;
            out[nth][1] += samples[nth] * level * right;
        }
    }

    fn pitch(&self, seconds: f32) -> f32 {
        let Note { pitch, last_pitch, length, .. } = self.note;
        let mut pitch = pitch + (last_pitch - pitch) * (seconds / length).min(1.0);
        if self.vibrato > 0.0 {
            let depth = self.vibrato * (seconds / VIBRATO_ONSET).min(1.0);
            pitch += depth * (TAU * VIBRATO_HERTZ * seconds).sin();
        }
        if self.bend != 0.0 {
            pitch += self.bend * (-seconds / BEND_HALF_LIFE).exp2();
        }
        pitch
    }
}
