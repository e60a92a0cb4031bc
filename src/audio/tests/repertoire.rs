//! What must hold for every tune and effect of the campaign.

use std::sync::Arc;

use super::*;
use crate::audio::performance::{MAX_VOICES, Performance};
use crate::audio::voice::frequency;
use crate::audio::{KNEE, SILENCE, render};
use crate::content::{Note, Score, SoundId, Wave};

/// Effects have hisses and clinks that the tunes' rate would lose.
const EFFECT_RATE: Rate = Rate(22_050);

fn scores(are_tunes: bool) -> Vec<(SoundId, Arc<Score>)> {
    let content = Content::builtin().unwrap();
    let all = content.0.soundtrack().unwrap().iter();
    all.filter(|(_, it)| it.is_tune == are_tunes).map(|(id, it)| (id, it.clone())).collect()
}

/// The step from the last frame to the first is like the steps on either side of it.
fn loops_without_a_click(frames: &[Frame]) -> bool {
    let around = [&frames[frames.len() - 48..], &frames[..48]].concat();
    let steps: Vec<f32> = around.windows(2).map(|it| (it[1][0] - it[0][0]).abs()).collect();
    let others = steps.iter().enumerate().filter(|&(nth, _)| nth != 47);
    steps[47] <= 1.5 * others.fold(0.0, |most, (_, step)| step.max(most))
}

#[test]
fn a_tune_is_even_in_loudness_unclipped_and_seamless() {
    assert_even_unclipped_and_seamless(shortest_tune());
}

#[test]
fn effects_and_a_tune_sound_their_written_pitches() {
    assert_pitches([shortest_tune(), scores(false)].concat());
}

mod long {
    use super::*;

    #[test]
    #[ignore = "long"]
    fn every_tune_is_even_in_loudness_unclipped_and_seamless() {
        assert_even_unclipped_and_seamless(scores(true));
    }

    #[test]
    #[ignore = "long"]
    fn every_tune_sounds_its_written_pitches() {
        assert_pitches(scores(true));
    }

    #[test]
    #[ignore = "long"]
    fn no_tune_runs_out_of_voices_even_when_tense() {
        assert_enough_voices(scores(true));
    }
}

fn shortest_tune() -> Vec<(SoundId, Arc<Score>)> {
    Vec::from_iter(scores(true).into_iter().min_by_key(|(_, tune)| tune.notes.len()))
}

fn assert_even_unclipped_and_seamless(tunes: Vec<(SoundId, Arc<Score>)>) {
    for (id, tune) in tunes {
        let frames = render(&tune, RATE, false);
        let whole = loudness(&frames);
        assert!((-22.0..-19.0).contains(&whole), "{id} is at {whole} dB");
        assert!(peak(&frames) < KNEE, "{id} peaks at {}", peak(&frames));
        for (nth, stretch) in frames.chunks_exact(2 * RATE.0 as usize).enumerate() {
            let off = loudness(stretch) - whole;
            assert!(off.abs() < 4.0, "{id} is {off} dB off at {} s", 2 * nth);
        }
        assert!(loops_without_a_click(&frames), "{id}");
    }
}

#[test]
fn every_effect_is_even_in_loudness_unclipped_and_ends_cleanly() {
    let effects = scores(false);
    assert!(effects.len() >= 20);
    let content = crate::content::Content::builtin().unwrap();
    for (id, effect) in effects {
        let frames = render(&effect, EFFECT_RATE, false);
        let tenth = EFFECT_RATE.0 as usize / 10;
        let loudest = frames.windows(tenth).step_by(tenth / 4).map(loudness).fold(-99.0, f32::max);
        let range = if effect.repeats() { -30.0..-17.0 } else { -21.0..-13.0 };
        assert!(range.contains(&loudest), "{id} is at {loudest} dB");
        assert!(peak(&frames) < KNEE, "{id} peaks at {}", peak(&frames));
        if effect.repeats() {
            assert!(loops_without_a_click(&frames), "{id}");
        } else {
            assert!(peak(&frames[frames.len() - 16..]) < 0.002, "{id} is cut off");
        }
        let is_a_fields = content.0.fields.iter().any(|(_, field)| field.sound == Some(id));
        assert!(!effect.on.is_empty() || is_a_fields, "nothing plays {id}");
    }
}

#[test]
fn every_tune_has_melody_bass_and_harmony_for_half_a_minute() {
    let tunes = scores(true);
    assert!(tunes.len() >= 14);
    for (id, tune) in tunes {
        assert!(tune.seconds >= 30.0, "{id} lasts {} s", tune.seconds);
        let pitches = |part| {
            let notes = tune.notes.iter().filter(|it| it.part == part);
            let mut pitches = Vec::from_iter(notes.map(|it| it.pitch as u8));
            pitches.sort();
            pitches.dedup();
            pitches
        };
        let calm = (0..tune.parts.len()).filter(|&part| !tune.parts[part].is_tense);
        let has_bass = calm.map(pitches).any(|it| it.len() >= 3 && it[it.len() / 2] < 52);
        let has_chords = tune
            .notes
            .windows(3)
            .any(|it| it.iter().all(|note| (note.at, note.part) == (it[0].at, it[0].part)));
        assert!(pitches(0).len() >= 8 && has_bass && has_chords, "{id}");
        let has_danger = tune.parts.iter().any(|it| it.is_tense);
        assert_eq!(has_danger, !matches!(id.as_str(), "menu" | "ending"), "{id}");
    }
}

/// Each pitched part is played alone, and each of its notes must beat the semitones beside it.
fn assert_pitches(scores: Vec<(SoundId, Arc<Score>)>) {
    for (id, score) in scores {
        let mut judged = 0;
        let rate = if score.is_tune { RATE } else { EFFECT_RATE };
        for (part, musician) in score.parts.iter().enumerate() {
            let first = &musician.layers[0];
            if matches!(first.wave, Wave::Noise(_)) || first.bend.0.abs() > 1.0 {
                continue;
            }
            let notes = Vec::from_iter(score.notes.iter().filter(|it| it.part == part).copied());
            let solo = Arc::new(Score { notes, echo: 0.0, ..Score::clone(&score) });
            let frames = render(&solo, rate, true);
            for note in solo.notes.iter().filter(|it| it.pitch == it.last_pitch) {
                let [from, to] = [note.at, note.at + note.length.min(0.6)]
                    .map(|seconds| ((seconds * rate.hertz()) as usize).min(frames.len()));
                // Too few cycles have no pitch to speak of.
                if (to - from) as f32 / rate.hertz() * frequency(note.pitch) < 16.0 {
                    continue;
                }
                let strength = |pitch| amplitude(&frames[from..to], frequency(pitch), rate);
                let is_ringing = |pitch| {
                    let since = |it: &Note| (note.at - it.at).rem_euclid(solo.seconds);
                    solo.notes.iter().any(|it| it.pitch == pitch && since(it) < it.length + 0.5)
                };
                let heard = strength(note.pitch);
                assert!(heard > 0.001, "{id}: {note:?} is silent");
                for beside in [note.pitch - 1.0, note.pitch + 1.0] {
                    assert!(is_ringing(beside) || heard > strength(beside), "{id}: {note:?}");
                }
                judged += 1;
            }
        }
        let melody = score.notes.iter().filter(|it| it.part == 0).count();
        assert!(!score.is_tune || judged > melody, "only {judged} notes of {id} were judged");
    }
}

#[test]
fn every_map_has_a_tune_that_exists() {
    let content = Content::builtin().unwrap();
    for map in content.0.map_ids() {
        let music = content.0.outline(map).unwrap().music;
        assert!(
            music.is_some_and(|id| content.0.soundtrack().unwrap().tune(id).is_some()),
            "{map}"
        );
    }
}

#[test]
fn a_tune_has_enough_voices_even_when_tense() {
    assert_enough_voices(shortest_tune());
}

fn assert_enough_voices(tunes: Vec<(SoundId, Arc<Score>)>) {
    for (id, tune) in tunes {
        let mut performance = Performance::new(tune, Rate(1000));
        for _ in 0..performance.length() {
            performance.add_to(&mut { SILENCE }, 1.0);
            assert!(performance.voices() < MAX_VOICES, "{id}");
        }
    }
}
