//! The input is the name of a content file on one line, and then its text.
#![no_main]

use designborne::Content;
use designborne_fuzz::{YARD, begin, play};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (name, text) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    let files = Content::builder().content(&String::from_utf8_lossy(name), text);
    if let Some(mut game) = begin(files.map("yard", YARD).start("yard")) {
        play(&mut game);
    }
});
