//! `designborne check` and `designborne export`.

mod files;
mod reach;
mod story;

use crate::input::program::Folder;

/// Checks `files` and compares the faults, in order, with `expected`. Each is the start of
/// "severity file:line:column", and a part of the message.
#[track_caller]
pub fn assert_finds(files: &[(&str, &str)], args: &str, expected: &[(&str, &str)]) {
    let outcome = Folder::with(files).run(&format!("check --json {args}"), "");
    let told = outcome.json();
    assert_eq!(told.len(), expected.len(), "{files:?}\n{}{}", outcome.out, outcome.err);
    for (fault, (place, cause)) in told.iter().zip(expected) {
        let [severity, file, message] =
            ["severity", "file", "message"].map(|it| fault[it].as_str().unwrap());
        let file = file.replace(std::path::MAIN_SEPARATOR, "/");
        let found = format!("{severity} {file}:{}:{}", fault["line"], fault["column"]);
        assert!(found.starts_with(place) && message.contains(cause), "{files:?}\n{}", outcome.out);
    }
    let has_fault = expected.iter().any(|(place, _)| place.starts_with("error"));
    assert_eq!(outcome.status, i32::from(has_fault));
}
