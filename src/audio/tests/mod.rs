//! These listen to samples. None of them opens a device.

mod mixing;
mod moods;
mod notation;
mod repertoire;

use std::f32::consts::TAU;

use super::{Frame, Rate};
use crate::content::Content;

/// High enough for every written pitch of a tune, and quick.
const RATE: Rate = Rate(8000);

fn with_tunes(tunes: &str) -> Content {
    let tone = r#"{"tone": [(wave: Sine, release: 5)]}"#;
    Content::builder().content("instruments.ron", tone).content("tunes.ron", tunes).build().unwrap()
}

/// In decibels from full scale.
fn loudness(frames: &[Frame]) -> f32 {
    let power: f32 = frames.as_flattened().iter().map(|it| it * it).sum();
    10.0 * (power / (2 * frames.len()) as f32).log10()
}

fn peak(frames: &[Frame]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, it| it.abs().max(peak))
}

/// The amplitude of one frequency, by Goertzel's filter under a Welch window.
fn amplitude(frames: &[Frame], hertz: f32, rate: Rate) -> f32 {
    let turn = f64::from(2.0 * (TAU * hertz / rate.hertz()).cos());
    let count = frames.len() as f64;
    let mut last = 0.0;
    let mut before = 0.0;
    for (nth, [left, right]) in frames.iter().enumerate() {
        let across = 2.0 * nth as f64 / count - 1.0;
        let sample = f64::from(left + right) / 2.0 * (1.0 - across * across);
        (last, before) = (sample + turn * last - before, last);
    }
    ((last * last + before * before - turn * last * before).abs().sqrt() * 3.0 / count) as f32
}
