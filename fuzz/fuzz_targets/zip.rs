//! The input is an adventure's zip.
#![no_main]

use designborne::Adventure;
use designborne_fuzz::{accepted, assert_printable, begin, play};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    let path = folder.path().join("fuzz.zip");
    std::fs::write(&path, bytes).expect("the zip can be written");
    let Some(adventure) = accepted(Adventure::open(&path)) else { return };
    assert_printable(adventure.name());
    if let Some(mut game) = begin(adventure.content()) {
        play(&mut game);
    }
});
