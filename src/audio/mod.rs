//! Music and sound effects. It only looks at the world, and rolls none of the game's dice.
//!
//! A front end tells the `Speaker` how things stand. All else happens on the speaker's own thread.

mod cues;
mod device;
mod mixer;
mod performance;
mod render;
mod reverb;
mod speaker;
#[cfg(test)]
mod tests;
mod voice;

pub use cues::{Heard, Mood};
pub use mixer::{Volume, Volumes};
pub use render::{render, write_wav};
pub use speaker::{ScoreSource, Speaker};

/// Left and right, each from -1 to 1.
type Frame = [f32; 2];

/// Envelopes, pitches and fades are updated once in this many frames.
const BLOCK: usize = 64;
type Block = [Frame; BLOCK];
const SILENCE: Block = [[0.0; 2]; BLOCK];

/// Frames a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate(pub u32);

impl Rate {
    pub const USUAL: Self = Self(44_100);

    fn hertz(self) -> f32 {
        self.0 as f32
    }

    /// How long a block lasts, in seconds.
    fn block(self) -> f32 {
        BLOCK as f32 / self.hertz()
    }

    fn blocks(self, seconds: f32) -> u32 {
        (seconds / self.block()).round() as u32
    }
}

const KNEE: f32 = 0.85;

/// Leaves all but the loudest peaks alone, and bends those to stay under full scale.
fn limit(sample: f32) -> f32 {
    let over = sample.abs() - KNEE;
    if over <= 0.0 { sample } else { (KNEE + 0.14 * over / (over + 0.14)).copysign(sample) }
}

fn to_16_bits(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)) as i16
}
