#![no_main]

use designborne::Content;
use designborne_fuzz::{begin, play};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(mut game) = begin(Content::builder().map("yard", bytes).start("yard")) {
        play(&mut game);
    }
});
