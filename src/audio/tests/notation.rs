use proptest::prelude::*;

use super::*;
use crate::audio::render;
use crate::content::{LoadError, SoundId};

fn tune(fields: &str, part: &str) -> String {
    format!("{{\"air\": ({fields}\n parts: [(play: \"flute\", {part})])}}")
}

fn read(text: &str) -> Result<Content, LoadError> {
    Content::builder().content("tunes.ron", text).build()
}

/// Each note's start and length in tenths of a second, and its pitch.
fn notes(fields: &str, part: &str) -> Vec<(f32, f32, u8)> {
    let content = read(&tune(fields, part)).unwrap();
    let score = content.0.soundtrack().unwrap().get(SoundId::new("air")).unwrap();
    let tenths = |seconds: f32| (seconds * 1000.0).round() / 100.0;
    score.notes.iter().map(|it| (tenths(it.at), tenths(it.length), it.pitch as u8)).collect()
}

#[test]
fn lengths_rests_holds_and_chords_are_counted_in_quavers() {
    assert_eq!(
        notes("metre: (2, 4),", r#"notes: "C4 .:3/2 F#4/2 Bb3+D4 | -:2 A4:2!""#),
        [(0.0, 1.0, 60), (2.5, 0.5, 66), (3.0, 3.0, 58), (3.0, 3.0, 62), (6.0, 2.0, 69)]
    );
}

#[test]
fn a_short_part_repeats_and_its_degrees_follow_the_chords() {
    let played =
        notes(r#"metre: (2, 4), chords: "Am | G7/B","#, r#"from: "A3", notes: "0 3 12 *""#);
    let pitches = Vec::from_iter(played.iter().map(|it| it.2));
    assert_eq!(pitches, [57, 60, 76, 57, 60, 64, 59, 71, 86, 59, 62, 65, 67]);
}

#[test]
fn the_a_above_middle_c_is_440_hertz() {
    let content = with_tunes(r#"{"air": (parts: [(play: "tone", notes: "A4:10")])}"#);
    let score = content.0.soundtrack().unwrap().get(SoundId::new("air")).unwrap();
    let frames = render(score, RATE, false);
    let strength = |hertz: &u16| (amplitude(&frames, (*hertz).into(), RATE) * 1e6) as u32;
    assert_eq!((400..480).max_by_key(strength), Some(440));
}

#[test]
fn a_misprint_is_reported_at_its_line_and_column() {
    for (fields, part, (line, column), message) in [
        ("", "notes: \"C4\n  H4:2\"", (3, 3), "unknown note \"H4:2\""),
        ("", r#"notes: "C4:0""#, (2, 34), "bad length in \"C4:0\""),
        ("", r#"notes: "C4/0""#, (2, 34), "bad length in \"C4/0\""),
        ("", r#"notes: ". -""#, (2, 36), "nothing to hold"),
        ("", r#"notes: "C4 5""#, (2, 37), "no chord"),
        ("", r#"notes: " | ""#, (1, 2), "has no notes"),
        ("", r#"from: "low", notes: "C4""#, (2, 33), "not a pitch"),
        ("metre: (3, 4),", r#"notes: "C4:6 | D4:5""#, (2, 41), "bar 2 lasts 5 quavers"),
        (r#"metre: (1, 8), chords: "C Cmin","#, r#"notes: "1""#, (1, 36), "unknown chord"),
        (r#"metre: (1, 8), chords: "C|F|G","#, r#"notes: "1|5""#, (2, 34), "2 bars do not go"),
        (r#"chords: "C","#, r#"notes: "1""#, (1, 19), "chords need bars"),
        ("tempo: 20,", r#"notes: "C4:256 -:256""#, (1, 2), "too long"),
        ("on: [Hit],", r#"notes: "C4""#, (1, 2), "cannot play on Hit"),
    ] {
        let error = read(&tune(fields, part)).unwrap_err();
        let [fault] = error.faults() else { panic!("{error}") };
        assert!(fault.message().contains(message), "{fault}");
        assert_eq!((fault.line(), fault.column()), (Some(line), Some(column)), "{fault}");
    }
}

#[test]
fn a_wrong_figure_or_instrument_is_refused_with_a_mend() {
    let complaint = |text: &str| read(text).unwrap_err().to_string();
    assert!(complaint(&tune("tempo: NaN,", r#"notes: "C4""#)).contains("from 20 to 1000"));
    let misspelt = tune("", r#"notes: "C4""#).replace("flute", "flutte");
    assert!(complaint(&misspelt).contains("\"flute\""));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_score_that_loads_stays_within_full_scale(
        notes in "(([A-G][#b]?[08](>[A-G][08])?|[0135*.é])(:[1-4])?(/(2|48))?!? ){1,4}",
        layer in "wave: (Sine|Tone\\(\\[\\]\\)|Noise\\((1|100)\\)), ratio: (0|1|32), bend: -?48",
    ) {
        let instrument = format!("{{\"flute\": [({layer}, volume: 400)]}}");
        let text = tune("volume: 400, echo: 100,", &format!("notes: \"{notes}\""));
        let files = Content::builder().content("instruments.ron", instrument);
        match files.content("tunes.ron", text).build() {
            Err(error) => prop_assert_eq!(error.faults()[0].line(), Some(2)),
            Ok(content) => {
                let score = content.0.soundtrack().unwrap().get(SoundId::new("air")).unwrap();
                prop_assert!(render(score, RATE, true).as_flattened().iter().all(|it| it.abs() < 1.0));
            }
        }
    }
}
