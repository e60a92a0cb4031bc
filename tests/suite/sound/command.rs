use super::rendered;
use crate::input::program::Folder;

#[test]
fn the_list_names_tunes_and_effects() {
    let out = Folder::with(&[]).run("sound --list", "").out;
    let has = |start: [&str; 2]| out.lines().any(|it| it.split_whitespace().take(2).eq(start));
    assert!(has(["village", "tune"]) && has(["hammer", "effect"]), "{out}");
}

#[test]
fn an_authors_tune_replaces_the_built_in_one_and_is_written_at_its_length() {
    let tune = r#"{"village": (tempo: 60, parts: [(play: "flute", notes: "A4:2")])}"#;
    let samples =
        rendered(&Folder::with(&[("mine/tunes/own.ron", tune)]), "village --content mine");
    assert!(samples.len().abs_diff(44_100) < 64);
    let rises = samples.windows(2).filter(|it| it[0] < 0.0 && it[1] >= 0.0).count();
    assert!(rises.abs_diff(440) < 8, "{rises} cycles");
}

#[test]
fn bad_requests_exit_2_and_write_nothing() {
    let folder = Folder::with(&[]);
    for (args, complaint) in [
        ("sound vilage --out a.wav", "did you mean \"village\"?"),
        ("sound hit --out missing/a.wav", "cannot write missing/a.wav"),
        ("sound hit", "--out"),
        ("sound", "NAME"),
    ] {
        let outcome = folder.run(args, "");
        assert!(outcome.status == 2 && outcome.err.contains(complaint), "{args}: {}", outcome.err);
    }
    assert_eq!(folder.file_count(), 0);
}

#[test]
fn check_faults_a_misprint_and_only_warns_of_a_missing_tune() {
    let folder = Folder::with(&[
        ("yard.map", "(music: \"vilage\")\n---\n@."),
        ("mine/sounds.ron", "{\"hit\": (parts: [\n(play: \"thud\", notes: \"D3 X\")])}"),
    ]);
    let outcome = folder.run("check yard.map", "");
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    assert!(outcome.err.contains("warning: unknown tune \"vilage\""), "{}", outcome.err);
    let outcome = folder.run("check yard.map --content mine", "");
    assert!(outcome.status == 1 && outcome.err.contains("sounds.ron:2:27"), "{}", outcome.err);
}
