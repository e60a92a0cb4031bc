//! Everything that is playing, on two channels, and the fades between one thing and the next.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::performance::Performance;
use super::reverb::{Bus, RINGING, Reverb};
use super::{BLOCK, Frame, Mood, Rate, SILENCE, limit};
use crate::content::{Score, SoundEvent, Soundtrack};

// In seconds, from nothing to full.
const CROSS_FADE: f32 = 1.5;
const AMBIENCE_FADE: f32 = 0.6;
const TENSION_FADE: f32 = 2.0;
const VOLUME_FADE: f32 = 0.1;

const MAX_EFFECTS: usize = 8;
/// Between effects that one command calls for, so that a blow and its answer are heard apart.
const EFFECT_GAP: f32 = 0.11;

/// In percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u8")]
pub struct Volume(u8);

impl Volume {
    pub const FULL: Self = Self(100);

    pub fn moved(self, by: i8) -> Self {
        Self(self.0.saturating_add_signed(by).min(100))
    }

    /// Squared, so that equal steps sound about equal.
    fn gain(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2)
    }
}

impl TryFrom<i64> for Volume {
    type Error = &'static str;

    fn try_from(percent: i64) -> Result<Self, Self::Error> {
        let known = u8::try_from(percent).ok().filter(|&percent| percent <= 100);
        known.map(Self).ok_or("this is not a volume; write 0 to 100")
    }
}

impl From<Volume> for u8 {
    fn from(volume: Volume) -> u8 {
        volume.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Volumes {
    pub music: Volume,
    pub effects: Volume,
}

/// A level that moves toward its goal at a fixed pace.
#[derive(Clone, Copy, Default)]
struct Fade {
    now: f32,
    goal: f32,
}

impl Fade {
    /// Returns the level before and after.
    fn advance(&mut self, step: f32) -> [f32; 2] {
        let before = self.now;
        self.now = self.goal.clamp(before - step, before + step);
        [before, self.now]
    }

    fn is_out(self) -> bool {
        self.now == 0.0 && self.goal == 0.0
    }
}

/// A tune or an ambience. One that has faded out keeps its place, and goes on from there.
struct Loop {
    performance: Performance,
    fade: Fade,
}

struct Effect {
    performance: Performance,
    /// Blocks until it begins.
    wait: u32,
}

pub struct Mixer {
    rate: Rate,
    loops: Vec<Loop>,
    effects: Vec<Effect>,
    music_gain: Fade,
    effects_gain: Fade,
    tension: Fade,
    reverb: Reverb,
    /// Blocks until the last echo has died.
    ringing: u32,
    random: Pcg32,
    /// What is left of the last block.
    spare: Vec<Frame>,
}

impl Mixer {
    /// The map's tune, and the battle's that interrupts it.
    const RESTING_LOOPS: usize = 2;

    pub fn new(rate: Rate) -> Self {
        Self {
            rate,
            loops: Vec::new(),
            effects: Vec::new(),
            music_gain: Fade::default(),
            effects_gain: Fade::default(),
            tension: Fade::default(),
            reverb: Reverb::new(rate),
            ringing: 0,
            random: Pcg32::seed_from_u64(0),
            spare: Vec::new(),
        }
    }

    pub fn rate(&self) -> Rate {
        self.rate
    }

    /// Fades in what the mood calls for, and fades out all else.
    pub fn follow(&mut self, soundtrack: &Soundtrack, mood: &Mood, volumes: Volumes) {
        self.music_gain.goal = volumes.music.gain();
        self.effects_gain.goal = volumes.effects.gain();
        self.tension.goal = mood.is_tense.into();
        let tune = mood.occasion.and_then(|occasion| soundtrack.on(occasion));
        let tune = tune.or_else(|| soundtrack.tune(mood.music?));
        let tune = tune.or_else(|| soundtrack.on(SoundEvent::Anywhere));
        let ambience = mood.ambience.iter().filter(|_| self.effects_gain.goal > 0.0);
        let ambience = ambience.filter_map(|&(cause, gain)| Some((soundtrack.on(cause)?, gain)));
        let tune = tune.filter(|_| self.music_gain.goal > 0.0).map(|tune| (tune, 1.0));

        // A fight's tune starts from the top each time.
        self.loops.retain(|it| {
            let has_place = |on: &SoundEvent| *on == SoundEvent::Anywhere || !on.is_for_tunes();
            !it.fade.is_out() || it.performance.score.on.iter().all(has_place)
        });
        for it in &mut self.loops {
            it.fade.goal = 0.0;
        }
        for (score, gain) in tune.into_iter().chain(ambience.take(MAX_EFFECTS)) {
            let is_it = |it: &Loop| Arc::ptr_eq(&it.performance.score, score);
            // A reload makes new copies of the scores, and only a changed one should start again.
            let known =
                self.loops.iter().position(|it| is_it(it) || it.performance.score == *score);
            let mut playing = known.map(|nth| self.loops.remove(nth)).unwrap_or_else(|| Loop {
                performance: Performance::new(score.clone(), self.rate),
                fade: Fade::default(),
            });
            playing.performance.score = score.clone();
            playing.fade.goal = playing.fade.goal.max(gain);
            self.loops.push(playing);
        }
        while self.loops.iter().filter(|it| it.fade.is_out()).count() > Self::RESTING_LOOPS
            && let Some(oldest) = self.loops.iter().position(|it| it.fade.is_out())
        {
            self.loops.remove(oldest);
        }
    }

    /// Plays effects, one shortly after another.
    pub fn play<'a>(&mut self, scores: impl IntoIterator<Item = &'a Arc<Score>>) {
        for (nth, score) in (0..).zip(scores).filter(|_| self.effects_gain.goal > 0.0) {
            let mut performance = Performance::new(score.clone(), self.rate);
            performance.repeats = false;
            performance.transposition = score.vary * self.random.random_range(-1.0..1.0);
            let wait = nth * self.rate.blocks(EFFECT_GAP);
            // A held key must not stack up copies of one sound, or crowd out the others.
            let alike = self.effects.iter().filter(|it| Arc::ptr_eq(&it.performance.score, score));
            if alike.count() < MAX_EFFECTS / 2 && self.effects.len() < MAX_EFFECTS * 2 {
                self.effects.push(Effect { performance, wait });
            }
        }
    }

    /// Whether it would give nothing but silence until it is told something new.
    pub fn is_silent(&self) -> bool {
        self.ringing == 0 && !self.is_playing()
    }

    fn is_playing(&self) -> bool {
        !self.effects.is_empty() || self.loops.iter().any(|it| !it.fade.is_out())
    }

    pub fn take(&mut self, count: usize) -> Vec<Frame> {
        let mut frames = std::mem::take(&mut self.spare);
        frames.reserve(count + BLOCK);
        while frames.len() < count {
            let block = self.mix().through(&mut self.reverb);
            frames.extend(block.iter().map(|&[left, right]| [limit(left), limit(right)]));
        }
        self.spare = frames.split_off(count);
        frames
    }

    fn mix(&mut self) -> Bus {
        self.ringing = if self.is_playing() {
            self.rate.blocks(RINGING)
        } else {
            self.ringing.saturating_sub(1)
        };
        let mut bus = Bus::EMPTY;
        let time = self.rate.block();
        let music = self.music_gain.advance(time / VOLUME_FADE);
        let effects = self.effects_gain.advance(time / VOLUME_FADE);
        let [_, tension] = self.tension.advance(time / TENSION_FADE);
        for Loop { performance, fade } in self.loops.iter_mut().filter(|it| !it.fade.is_out()) {
            let (channel, levels) = if performance.score.is_tune {
                // A quarter of a sine keeps the power of the two tunes together level.
                let quarter_sine = |level: f32| (level * std::f32::consts::FRAC_PI_2).sin();
                (music, fade.advance(time / CROSS_FADE).map(quarter_sine))
            } else {
                (effects, fade.advance(time / AMBIENCE_FADE))
            };
            let mut block = SILENCE;
            performance.add_to(&mut block, tension);
            bus.add(&block, [0, 1].map(|end| channel[end] * levels[end]), performance.score.echo);
        }
        for Effect { performance, wait } in &mut self.effects {
            if let Some(less) = wait.checked_sub(1) {
                *wait = less;
                continue;
            }
            let mut block = SILENCE;
            performance.add_to(&mut block, tension);
            bus.add(&block, effects, performance.score.echo);
        }
        self.effects.retain(|it| !it.performance.is_over() && !self.effects_gain.is_out());
        bus
    }
}
