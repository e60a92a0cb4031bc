//! Files as people's editors save them give the same game as clean ones.

use std::fs;

use designborne::{Content, Game};

use super::program::Folder;

const MAP: (&str, &str) = (
    "own/cafe.map",
    "(\n  name: \"Café Zoë\", // é\n  legend: {'é': (ground: \"dirt\", item: \"pear\")},\n)\n---\n@é.t\n....\n",
);
const ITEMS: (&str, &str) = (
    "own/items.ron",
    "// Fruit.\n{\n  \"pear\": (name: \"poire brûlée\", look: (glyph: 'p', colour: \"mint\"),\n    about: \"Sweet,\n      once.\", effects: [RaiseMaxHp(7)]),\n}\n",
);
const SCRIPT: (&str, &str) =
    ("walk.script", "seed 3\n# Déjà vu.\nmove e\nlook\ntake pear\nuse pear\nwait 5\n");
const RUN: &str = "script walk.script --json --map own/cafe.map --content own";

/// Each way to save `text`. Letter case is free only in the `words` that are ids or commands.
pub fn forms(text: &str, words: &[&str]) -> [(&'static str, Vec<u8>); 9] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let shout = |text: String, word: &&str| text.replace(word, &word.to_uppercase());
    [
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("a byte-order mark", format!("\u{feff}{text}").into()),
        ("UTF-16LE", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", windows.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("trailing spaces", text.replace('\n', "  \n").into()),
        ("other case", words.iter().fold(text.to_owned(), shout).into()),
        ("no final newline", text.trim_end().into()),
        ("blank lines", format!("\n \n{text}\n\n").into()),
    ]
}

#[test]
fn maps_content_and_scripts_in_any_form_give_the_same_game_and_keep_their_accents() {
    let folder = Folder::with(&[MAP, ITEMS, SCRIPT]);
    let clean = folder.run(RUN, "");
    assert_eq!((clean.status, clean.err.as_str()), (0, ""));
    assert!(clean.out.contains("Café Zoë") && clean.out.contains("poire brûlée"), "{}", clean.out);
    for (file, text) in [MAP, ITEMS, SCRIPT] {
        for (form, bytes) in forms(text, &["pear", "dirt", "mint", "move e", "seed"]) {
            fs::write(folder.path().join(file), bytes).unwrap();
            let outcome = folder.run(RUN, "");
            assert_eq!((&*outcome.err, &outcome.out), ("", &clean.out), "{file} with {form}");
        }
    }
}

#[test]
fn a_save_that_has_been_through_an_editor_still_opens() {
    let game = Game::new(&Content::builtin().unwrap(), 1).unwrap();
    for (form, bytes) in forms(&game.save(), &[]) {
        let loaded = Game::load(bytes, Content::builder());
        assert_eq!(loaded.unwrap_or_else(|error| panic!("{form}: {error}")).hash(), game.hash());
    }
}

#[test]
fn a_file_in_a_legacy_encoding_is_refused_at_its_first_accent() {
    let error = Content::builder().map("cafe", b"(name: \"Caf\xe9\")\n---\n@").start("cafe");
    let error = error.build().unwrap_err().to_string();
    assert!(error.contains("cafe.map:1:12") && error.contains("as UTF-8"), "{error}");
}

/// Control characters, first raw and then as RON escapes them.
pub const CONTROLS: [&str; 2] = ["\x1b]0;x\x07\u{9b}2J\x08\u{202e}", "\\u{1b}[2J\\r"];

/// Runs the program with the controls in prose, an id, a glyph, a field, a comment and a command.
pub fn assert_prints_no_controls(args: &str, controls: &[&str]) {
    let places = ["Café", "poire", "pear", "mint", "dirt", "@", "look", "Déjà", "3"];
    for control in controls {
        for place in places {
            let folder = Folder::with(&[MAP, ITEMS, SCRIPT]);
            for (file, text) in [MAP, ITEMS, SCRIPT] {
                let text = text.replace(place, &format!("{place}{control}"));
                fs::write(folder.path().join(file), text).unwrap();
            }
            let outcome = folder.run(args, "");
            let printed = outcome.out + &outcome.err;
            let is_control = |c: char| c == '\u{202e}' || c.is_control() && c != '\n';
            assert!(outcome.status <= 2 && !printed.contains(is_control), "{args}: {printed:?}");
        }
    }
}

#[test]
fn control_characters_are_printed_neither_in_play_nor_in_errors() {
    assert_prints_no_controls(RUN, &CONTROLS);
    assert_prints_no_controls(&RUN.replace("--json", ""), &CONTROLS);
}
