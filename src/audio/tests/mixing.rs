use super::*;
use crate::audio::mixer::Mixer;
use crate::audio::voice::frequency;
use crate::audio::{Mood, Volume, Volumes, render};
use crate::content::{SoundEvent, SoundId, Soundtrack};

const FULL: Volumes = Volumes { music: Volume::FULL, effects: Volume::FULL };
const TUNES: &str = r#"{
    "low": (parts: [(play: "tone", notes: "A3:60 E5:60"), (play: "tone", tense: true, notes: "E4:5 E4:5 E4:5 E4:5 E4:100")]),
    "high": (on: [Battle, Anywhere], parts: [(play: "tone", notes: "A5:200")]),
}"#;
const LOW: f32 = 57.0;
const HIGH: f32 = 81.0;

fn on_map(music: &str) -> Mood {
    Mood { music: Some(SoundId::new(music)), ..Mood::default() }
}

fn playing(soundtrack: &Soundtrack, mood: &Mood, volumes: Volumes) -> Mixer {
    let mut mixer = Mixer::new(RATE);
    mixer.follow(soundtrack, mood, volumes);
    seconds(&mut mixer, 2.0);
    mixer
}

fn seconds(mixer: &mut Mixer, seconds: f32) -> Vec<Frame> {
    mixer.take((seconds * RATE.hertz()) as usize)
}

/// Of a pitch in the next tenth of a second, in percent of a plain note's.
fn levels<const N: usize>(mixer: &mut Mixer, pitches: [f32; N]) -> [u32; N] {
    let frames = seconds(mixer, 0.1);
    pitches.map(|pitch| (amplitude(&frames, frequency(pitch), RATE) / 0.0016).round() as u32)
}

#[test]
fn tunes_cross_fade_at_even_power_and_a_map_takes_up_its_tune_where_it_left_off() {
    let content = with_tunes(TUNES);
    let soundtrack = content.0.soundtrack().unwrap();
    let mut mixer = playing(soundtrack, &on_map("low"), FULL);
    seconds(&mut mixer, 5.0);
    mixer.follow(soundtrack, &Mood { occasion: Some(SoundEvent::Battle), ..on_map("low") }, FULL);
    let fade = [(); 16].map(|()| levels(&mut mixer, [76.0, HIGH]));
    for [old, new] in fade {
        assert!((97.0..103.0).contains(&(old as f32).hypot(new as f32)), "{fade:?}");
    }
    assert!(fade[7].iter().all(|&level| level > 60) && fade[15] == [0, 100], "{fade:?}");

    seconds(&mut mixer, 4.0);
    mixer.follow(soundtrack, &on_map("low"), FULL);
    seconds(&mut mixer, 2.0);
    assert_eq!(levels(&mut mixer, [LOW, 76.0, HIGH]), [0, 100, 0]);
}

#[test]
fn the_tense_layer_blends_in_and_out() {
    let content = with_tunes(TUNES);
    let soundtrack = content.0.soundtrack().unwrap();
    let mut mixer = Mixer::new(RATE);
    mixer.follow(soundtrack, &Mood { is_tense: true, ..on_map("low") }, FULL);
    seconds(&mut mixer, 2.5);
    assert_eq!(levels(&mut mixer, [LOW, 64.0]), [100, 100]);
    mixer.follow(soundtrack, &on_map("low"), FULL);
    seconds(&mut mixer, 1.0);
    assert!(matches!(levels(&mut mixer, [LOW, 64.0]), [100, 40..60]));
    seconds(&mut mixer, 1.0);
    assert_eq!(levels(&mut mixer, [LOW, 64.0]), [100, 0]);
}

#[test]
fn a_missing_tune_falls_back() {
    let content = with_tunes(TUNES);
    let mut mixer = playing(content.0.soundtrack().unwrap(), &on_map("unwritten"), FULL);
    assert_eq!(levels(&mut mixer, [HIGH]), [100]);
}

#[test]
fn each_channel_has_its_own_volume_and_silence_is_known() {
    let content = with_tunes(TUNES);
    let soundtrack = content.0.soundtrack().unwrap();
    let effect = soundtrack.get(SoundId::new("high")).unwrap();
    let off = Volume::default();
    let half = Volume::FULL.moved(-50);
    for (music, effects, heard) in
        [(half, Volume::FULL, [25, 100]), (off, half, [0, 25]), (Volume::FULL, off, [100, 0])]
    {
        let mut mixer = playing(soundtrack, &on_map("low"), Volumes { music, effects });
        assert_eq!(mixer.is_silent(), music == off);
        mixer.play([effect]);
        seconds(&mut mixer, 0.1);
        assert_eq!(levels(&mut mixer, [LOW, HIGH]), heard);
        mixer.follow(soundtrack, &on_map("low"), Volumes::default());
        seconds(&mut mixer, 0.15);
        assert_eq!(levels(&mut mixer, [LOW, HIGH]), [0, 0]);
        seconds(&mut mixer, 4.0);
        assert!(mixer.is_silent());
    }
}

#[test]
fn a_tune_goes_round_just_as_it_is_rendered() {
    let content = Content::builtin().unwrap();
    let soundtrack = content.0.soundtrack().unwrap();
    let once = render(soundtrack.get(SoundId::new("village")).unwrap(), RATE, false);
    let mut mixer = Mixer::new(RATE);
    mixer.follow(soundtrack, &on_map("village"), FULL);
    let played = mixer.take(once.len() + 40_000);
    let expected = once.iter().cycle().skip(once.len() - 40_000);
    let errors =
        played[once.len() - 40_000..].iter().zip(expected).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]);
    assert!(peak(&Vec::from_iter(errors)) < 0.001);
}

#[test]
fn everything_at_once_stays_under_full_scale() {
    let content = Content::builtin().unwrap();
    let soundtrack = content.0.soundtrack().unwrap();
    let mood = Mood { occasion: Some(SoundEvent::Boss), is_tense: true, ..Mood::default() };
    let mut mixer = playing(soundtrack, &mood, FULL);
    for (_, it) in soundtrack.iter().filter(|(_, it)| !it.is_tune) {
        mixer.play([it]);
    }
    assert!((0.5..1.0).contains(&peak(&seconds(&mut mixer, 1.0))));
}
