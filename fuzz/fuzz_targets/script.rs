//! Opening lines are parsed but not obeyed, since they may name any file on the machine. For the
//! same reason, a script may include only a file that is beside it or in the working folder.
#![no_main]

use designborne::{Content, Game, Script};
use designborne_fuzz::{YARD, accepted, assert_survives_a_save, begin, assert_messages_printable};

const MAX_REPETITIONS: u64 = 300;
/// An `until` may go on far longer than that, so a script gets to have just one.
const UNTIL_REPETITIONS: u64 = 200;
/// Beside it are files that it can include.
const NAME: &str = "examples/lighthouse/tests/fuzz.script";

thread_local! {
    static NEW_GAME: Game =
        begin(Content::builder().map("yard", YARD).start("yard")).expect("the yard loads");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Zero bytes are dropped so that UTF-16 is judged too.
    let text = String::from_utf8_lossy(bytes).replace('\0', "").to_lowercase();
    if text.contains("include") && text.contains(['/', '\\']) {
        return;
    }
    let Some(script) = accepted(Script::parse(NAME, bytes)) else { return };
    // `wait 9999999` is rightly slow, and no finding.
    if text.split(['\n', '\r']).map(repetitions).fold(0, u64::saturating_add) > MAX_REPETITIONS {
        return;
    }
    let mut game = NEW_GAME.with(Game::clone);
    if let Some(transcript) = accepted(script.run(&mut game)) {
        assert_messages_printable(&transcript);
    }
    assert_survives_a_save(&game);
});

/// An estimate of how many times the line repeats its command.
fn repetitions(line: &str) -> u64 {
    let untils = UNTIL_REPETITIONS.saturating_pow(line.matches("until").count() as u32);
    if !["repeat", "wait", "move", "drink"].iter().any(|word| line.contains(word)) {
        return untils;
    }
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
    numbers.fold(untils, |product, number: u64| product.saturating_mul(number.max(1)))
}
