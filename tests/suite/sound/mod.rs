//! Sound, through the program.

mod command;
#[cfg(target_os = "linux")]
mod playing;
#[cfg(target_os = "linux")]
mod server;

/// The samples of a WAV file or a recording, with left and right added.
fn mono(stereo: &[i16]) -> Vec<f32> {
    stereo.chunks_exact(2).map(|it| (f32::from(it[0]) + f32::from(it[1])) / 65536.0).collect()
}

fn rendered(folder: &crate::input::program::Folder, args: &str) -> Vec<f32> {
    let outcome = folder.run(&format!("sound {args} --out out.wav"), "");
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    let mut wav = hound::WavReader::open(folder.path().join("out.wav")).unwrap();
    assert_eq!((wav.spec().channels, wav.spec().sample_rate), (2, 44_100));
    mono(&Vec::from_iter(wav.samples().map(Result::unwrap)))
}
