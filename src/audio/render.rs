//! A score as samples, without a device.

use std::io::Cursor;
use std::sync::Arc;

use super::performance::Performance;
use super::reverb::{Bus, RINGING, Reverb};
use super::{BLOCK, Frame, Rate, SILENCE, limit, to_16_bits};
use crate::content::Score;

/// An effect ends where it falls below this for good.
const FAINTEST: f32 = 1e-4;

/// Once through, at full volume. What rings on past the end of a score that repeats is laid over
/// its start, so that the samples loop as the game plays them.
pub fn render(score: &Arc<Score>, rate: Rate, is_tense: bool) -> Vec<Frame> {
    let mut performance = Performance::new(score.clone(), rate);
    let mut reverb = Reverb::new(rate);
    performance.repeats = false;
    let mut echo_left = if score.echo > 0.0 { rate.blocks(RINGING) } else { 0 };
    let mut frames = Vec::new();
    while !performance.is_over() || echo_left > 0 {
        echo_left -= u32::from(performance.is_over());
        let mut block = SILENCE;
        let mut bus = Bus::EMPTY;
        performance.add_to(&mut block, is_tense.into());
        if score.echo > 0.0 {
            bus.add(&block, [1.0; 2], score.echo);
            block = bus.through(&mut reverb);
        }
        frames.extend_from_slice(&block);
    }
    if score.repeats() {
        let length = performance.length() as usize * BLOCK;
        for (nth, [left, right]) in frames.split_off(length).into_iter().enumerate() {
            frames[nth % length][0] += left;
            frames[nth % length][1] += right;
        }
    } else {
        let last = frames.iter().rposition(|frame| frame.iter().any(|it| it.abs() > FAINTEST));
        frames.truncate(last.map_or(1, |last| last + 1));
    }
    for sample in frames.as_flattened_mut() {
        *sample = limit(*sample);
    }
    frames
}

/// The bytes of a 16-bit stereo WAV file.
pub fn write_wav(frames: &[Frame], rate: Rate) -> hound::Result<Vec<u8>> {
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: rate.0,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut wav = hound::WavWriter::new(&mut bytes, spec)?;
    for &sample in frames.as_flattened() {
        wav.write_sample(to_16_bits(sample))?;
    }
    wav.finalize()?;
    Ok(bytes.into_inner())
}
