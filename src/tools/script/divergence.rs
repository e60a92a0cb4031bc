//! What to say when a recording no longer plays as it was played.

use super::run::Stop;
use super::statement::Statement;

/// `agreed` is the turn of the last hash that was right.
pub fn explain(statement: &Statement, stop: &Stop, turn: u64, agreed: Option<u64>) -> String {
    let cause =
        if statement.checks_hash() { "its hash differs".to_owned() } else { stop.to_string() };
    let cause = cause.trim_end_matches('.');
    let agreed = match agreed {
        Some(turn) => format!("They last agreed on turn {turn}"),
        None => "No earlier hash vouches for what was played".to_owned(),
    };
    format!("the game parts from the recording by turn {turn}: {cause}. {agreed}")
}

pub fn advice(has_other_stamp: bool) -> &'static str {
    if has_other_stamp {
        "it was made with other rules or content; give the same --maps and --content"
    } else {
        "it was edited, or began from another save or seed, or another version made it"
    }
}
