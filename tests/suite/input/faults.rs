//! A mistake in a file is told with its place, its cause and a likely fix.

use designborne::{Content, ContentBuilder, LoadError, ScriptError};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::scene::scene;

/// `marked` is the file with a `»` where the fault should point.
#[track_caller]
fn assert_told(error: &LoadError, file: &str, marked: &str, cause: &str, mend: &str) {
    let before = marked.split_once('»').unwrap().0;
    let line = before.split('\n').count();
    let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
    let fault = &error.faults()[0];
    assert!(fault.to_string().contains(&format!("--> {file}:{line}:{column}\n")), "{error}");
    assert!(fault.message().contains(cause), "{error}");
    assert!(fault.help().is_some_and(|help| help.contains(mend)), "{error}");
}

fn with_map(text: impl AsRef<[u8]>) -> ContentBuilder {
    Content::builder().map("bad", text).start("bad")
}

#[test]
fn a_bad_grid_or_header_is_told() {
    let wide = format!("{}».", ".".repeat(2000));
    let tall = format!("{}».", ".\n".repeat(2000));
    let deep = format!("{}»(\n---\n@", "(".repeat(64));
    for (marked, cause, mend) in [
        ("@»\t.", "tab", "narrow"),
        ("@»界.", "wide", "narrow"),
        ("()\n---\n\n@.»Q", "unknown glyph 'Q'", "legend"),
        ("@»\0.\0", "not UTF-8", "save"),
        ("@.»@", "second start", "keep one"),
        ("#»+#", "no safe", "@"),
        ("»", "no grid", "draw"),
        ("»(name: \"a\")\n@", "not followed by a grid", "---"),
        ("(»nmae: \"a\")\n---\n@", "unknown field", "\"name\""),
        ("(name: »a)\n---\n@", "expected text", "double quotes"),
        ("(name: \"a\", »name: \"b\")\n---\n@", "twice", "keep one"),
        ("»name: \"a\"\n---\n@", "round brackets", "(field: value"),
        ("(name: \"a\")»)\n---\n@", "more after", "too many"),
        (
            "(legend: {'x': (capabilities: [Spawner(creature: \"player\", chance: 1)])})\n---\n@»x",
            "second player",
            "another",
        ),
        (&wide, "wider", "split"),
        (&tall, "taller", "split"),
        (&deep, "64 levels", "open"),
    ] {
        let error = with_map(marked.replace('»', "")).build().unwrap_err();
        assert_told(&error, "bad.map", marked, cause, mend);
    }
}

#[test]
fn a_bad_legend_is_told() {
    let spawner = |rest| format!("'x': (capabilities: [Spawner(creature: \"red_wolf\"{rest})])");
    for (entry, cause, mend) in [
        ("'x': (), »'x': ()", "defined twice", "keep one"),
        ("»\"x\": ()", "expected a glyph", "single quotes"),
        ("»'界': ()", "wide", "narrow"),
        ("'é': (ground: »\"drit\")", "unknown ground", "did you mean \"dirt\""),
        ("'x': (item: \"runes\", amount: »0)", "cannot be 0", "1 or more"),
        ("'x': (capabilities: »Solid)", "list", "square brackets"),
        ("'x': (capabilities: [»solid])", "unknown capability", "\"Solid\""),
        (&spawner(", chance: »120"), "too high", "0 to 100"),
        (&spawner(", chance: 0».5"), "fraction", "whole number"),
        (&spawner(", chance: 20»%"), "%", "whole number"),
    ] {
        let marked = format!("(legend: {{\n{entry}\n}})\n---\n@");
        let error = with_map(marked.replace('»', "")).build().unwrap_err();
        assert_told(&error, "bad.map", &marked, cause, mend);
    }
}

#[test]
fn a_bad_content_file_is_told() {
    for (file, marked, cause, mend) in [
        ("items.ron", "»[]", "expected entries", "{ key"),
        ("items.ron", "{\n\"a\": (name: \"a\"»)}", "\"look\" is missing", "add look"),
        ("creatures.ron", "{\"a\": (behaviours: [»Wonder])}", "unknown behaviour", "Wander"),
        ("shops.ron", "{\"traveller\": (), »\"Traveller\": ()}", "twice", "keep one"),
        ("talk.ron", "{»\"traveler\": []}", "unknown creature", "traveller"),
        ("palettes.ron", "{\"a\": (colours: {\"b\": »\"red\"})}", "not a colour", "#rrggbb"),
    ] {
        let error = Content::builder().content(file, marked.replace('»', "")).build().unwrap_err();
        assert_told(&error, file, marked, cause, mend);
    }
}

#[test]
fn a_bad_script_is_told_before_any_of_it_runs() {
    let mut game = scene("@.").game;
    for (line, cause, mend) in [
        ("»mvoe n", "unknown command", "\"move\""),
        ("move»", "expected a direction", "move DIR [N]"),
        ("move »up", "unknown direction", "ne"),
        ("try repeat 2 wait »x", "whole number", "wait [N]"),
        ("repeat »wait", "whole number", "repeat N COMMAND"),
        ("drop healing »vial", "ends before", "drop ITEM"),
        ("use »vial", "unknown item", "healing_vial"),
        ("goto »smith", "unknown name", "blacksmith"),
        ("debug spawn red_wolf 1»", "expected a number", "debug spawn CREATURE X Y"),
        ("expect »player.hpp == 1", "no value", "\"hp\""),
        ("expect »player == 1", "no value", "add a field"),
        ("expect »player.hp==1", "operator", "space"),
        ("expect map »< x", "not a number", "=="),
        ("»seed 1", "only stand at the top", "above"),
        ("»repeat 9999 wait 9999", "limit", "several lines"),
    ] {
        let marked = format!("wait\n# then\n{line}");
        let Err(ScriptError::Invalid(error)) = game.run(&marked.replace('»', "")) else {
            panic!("`{line}` was accepted");
        };
        assert_told(&error, "script", &marked, cause, mend);
        assert_eq!(game.turn(), 0);
    }
}

#[test]
fn a_file_past_16_mib_is_refused() {
    let error = with_map(vec![b'.'; (16 << 20) + 1]).build().unwrap_err();
    assert!(error.to_string().contains("16 MiB"), "{error}");
}

const MAP: &str = "(name: \"é\", legend: {'x': (ground: \"hut\", capabilities: [\n\
    Spawner(creature: \"red_wolf\", chance: 20)])}) // é\n---\n@x\n..";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_mangled_map_loads_or_is_told_with_its_line(
        place: Index,
        cut in 0..4_usize,
        slip in select("()[]{}'\"\\/*,:-\n\r\té界 0".chars().collect::<Vec<_>>()),
    ) {
        let mut letters: Vec<char> = MAP.chars().collect();
        let at = place.index(letters.len());
        letters.splice(at..(at + cut).min(letters.len()), [slip]);
        if let Err(error) = with_map(String::from_iter(letters)).build() {
            let is_placed = error.faults().iter().all(|fault| fault.line().is_some());
            prop_assert!(is_placed && error.to_string().contains("bad.map:"), "{}", error);
        }
    }
}
