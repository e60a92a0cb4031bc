#![no_main]

use designborne::{Content, Game};
use designborne_fuzz::{accepted, play};
use xxhash_rust::xxh3::xxh3_64;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let resealed = str::from_utf8(bytes).ok().and_then(reseal);
    let save = resealed.as_ref().map_or(bytes, String::as_bytes);
    if let Some(mut game) = accepted(Game::load(save, Content::builder())) {
        play(&mut game);
    }
});

/// Writes the checksum anew, or no change to a save would get past it.
fn reseal(save: &str) -> Option<String> {
    let (head, rest) = save.split_once("\nchecksum:")?;
    let (_, body) = rest.split_once('\n')?;
    let lines = body.lines().map(str::trim_end).filter(|line| !line.is_empty());
    let checksum = xxh3_64(lines.flat_map(|line| [line, "\n"]).collect::<String>().as_bytes());
    Some(format!("{head}\nchecksum: \"{checksum:016x}\",\n{body}"))
}
