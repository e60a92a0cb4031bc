//! `include`.

use crate::input::program::Folder;

#[test]
fn an_included_file_runs_in_place_and_may_open_the_script() {
    let folder = Folder::with(&[
        (
            "t/main.script",
            "include parts/setup.txt\nmove e\ninclude \"parts/two steps.txt\" # twice\nexpect player.x == 3",
        ),
        ("t/parts/setup.txt", "seed 9\nstart lawn.map"),
        ("t/parts/lawn.map", "@....."),
        ("t/parts/two steps.txt", "include step.txt\r\ninclude step.txt"),
        ("t/parts/step.txt", "move e"),
    ]);
    let outcome = folder.run("script t/main.script", "");
    assert_eq!((outcome.status, &*outcome.err), (0, ""));
}

#[test]
fn a_mistake_is_shown_in_the_file_that_has_it() {
    let folder = Folder::with(&[
        ("fails.txt", "\nexpect turn == 9"),
        ("typo.txt", "\n\nmvoe e"),
        ("late.txt", "seed 1"),
    ]);
    for (script, status, place) in [
        ("include fails.txt", 1, "fails.txt:2:1"),
        ("include typo.txt", 2, "typo.txt:3:1"),
        ("wait\ninclude late.txt", 2, "late.txt:1:1"),
        ("include lost.txt", 2, "<stdin>:1:9"),
        ("include .", 2, "not a file"),
        ("repeat 2 include late.txt", 2, "alone"),
    ] {
        let outcome = folder.run("script -", script);
        assert!(
            outcome.status == status && outcome.err.contains(place),
            "{script}: {}",
            outcome.err
        );
    }
}

#[test]
fn a_cycle_or_a_flood_of_includes_is_refused() {
    let flood = Vec::from_iter(
        (0..15).map(|nth| (format!("{nth}"), format!("include {}\n", nth + 1).repeat(9))),
    );
    let mut files = Vec::from_iter(flood.iter().map(|(name, text)| (name.as_str(), text.as_str())));
    files.extend([("15", ""), ("a", "include d/../b"), ("b", "wait\ninclude a"), ("d/x", "")]);
    let folder = Folder::with(&files);
    for (file, cause) in [("a", "cycle"), ("0", "limit of 1,000")] {
        let outcome = folder.run(&format!("script {file}"), "");
        assert!(outcome.status == 2 && outcome.err.contains(cause), "{}", outcome.err);
        assert_eq!(outcome.err.matches("error:").count(), 1, "{}", outcome.err);
    }
}
