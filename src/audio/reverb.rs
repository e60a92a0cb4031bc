//! Reverberation: delay lines that feed one another, and lose their high frequencies as they go.

use super::{BLOCK, Block, Rate};

/// In seconds. They share no factor, or the echo would ring at one pitch.
const DELAYS: [f32; 8] = [0.0313, 0.0379, 0.0467, 0.0571, 0.0683, 0.0797, 0.0929, 0.1087];
/// Seconds in which the echo falls by 60 dB.
pub const RINGING: f32 = 2.0;
const DULLING_HERTZ: f32 = 3500.0;

struct Line {
    samples: Vec<f32>,
    at: usize,
    feedback: f32,
    dulled: f32,
}

pub struct Reverb {
    lines: [Line; 8],
    dulling: f32,
}

impl Reverb {
    pub fn new(rate: Rate) -> Self {
        let line = |delay: f32| Line {
            samples: vec![0.0; ((delay * rate.hertz()) as usize).max(BLOCK)],
            at: 0,
            feedback: 0.001_f32.powf(delay / RINGING),
            dulled: 0.0,
        };
        let dulling = 1.0 - (-std::f32::consts::TAU * DULLING_HERTZ / rate.hertz()).exp();
        Self { lines: DELAYS.map(line), dulling }
    }

    /// Adds to `out` the echo of what has been sent.
    pub fn add_to(&mut self, out: &mut Block, sent: &[f32; BLOCK]) {
        // No line is shorter than a block, so a whole block can be read before any is written.
        let mut heard = [[0.0; BLOCK]; 8];
        let mut sum = [0.0; BLOCK];
        for (side, (line, heard)) in self.lines.iter_mut().zip(&mut heard).enumerate() {
            let mut at = line.at;
            let sign = if side & 2 == 0 { 0.5 } else { -0.5 };
            for nth in 0..BLOCK {
                line.dulled += (line.samples[at] * line.feedback - line.dulled) * self.dulling;
                heard[nth] = line.dulled;
                sum[nth] += line.dulled;
                out[nth][side & 1] += line.dulled * sign;
                at = if at + 1 == line.samples.len() { 0 } else { at + 1 };
            }
        }
        for (line, heard) in self.lines.iter_mut().zip(&heard) {
            for nth in 0..BLOCK {
                // A Householder reflection. The tiny constant avoids slow subnormal numbers.
                line.samples[line.at] = sent[nth] * 0.5 + heard[nth] - sum[nth] * 0.25 + 1e-18;
                line.at = if line.at + 1 == line.samples.len() { 0 } else { line.at + 1 };
            }
        }
    }
}

/// A block being put together from several performances.
pub struct Bus {
    dry: Block,
    sent: [f32; BLOCK],
}

impl Bus {
    pub const EMPTY: Self = Self { dry: super::SILENCE, sent: [0.0; BLOCK] };

    /// The gain slides from the first to the second of `gains`.
    pub fn add(&mut self, block: &Block, gains: [f32; 2], echo: f32) {
        let mut gain = gains[0];
        let slope = (gains[1] - gains[0]) / BLOCK as f32;
        for (nth, [left, right]) in block.iter().enumerate() {
            gain += slope;
            self.dry[nth][0] += left * gain;
            self.dry[nth][1] += right * gain;
            self.sent[nth] += (left + right) * 0.5 * gain * echo;
        }
    }

    pub fn through(mut self, reverb: &mut Reverb) -> Block {
        reverb.add_to(&mut self.dry, &self.sent);
        self.dry
    }
}
