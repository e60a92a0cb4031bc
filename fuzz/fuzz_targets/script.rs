//! Opening lines are parsed but not obeyed, since they may name any file on the machine.
#![no_main]

use designborne::{Content, Game, Script};
use designborne_fuzz::{YARD, accepted, assert_survives_a_save, begin, assert_messages_printable};

const MAX_REPETITIONS: u64 = 300;

thread_local! {
    static NEW_GAME: Game =
        begin(Content::builder().map("yard", YARD).start("yard")).expect("the yard loads");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(script) = accepted(Script::parse("script", bytes)) else { return };
    // `wait 9999999` is rightly slow, and no finding. Zero bytes are dropped so that UTF-16 is counted too.
    let text = String::from_utf8_lossy(bytes).replace('\0', "").to_lowercase();
    if text.split(['\n', '\r']).map(repetitions).fold(0, u64::saturating_add) > MAX_REPETITIONS {
        return;
    }
    let mut game = NEW_GAME.with(Game::clone);
    if let Some(transcript) = accepted(script.run(&mut game)) {
        assert_messages_printable(&transcript);
    }
    assert_survives_a_save(&game);
});

/// An upper bound on how many times the line repeats its command.
fn repetitions(line: &str) -> u64 {
    if !["repeat", "wait", "move", "drink"].iter().any(|word| line.contains(word)) {
        return 1;
    }
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
    numbers.fold(1, |product, number: u64| product.saturating_mul(number.max(1)))
}
