//! A run through the program: its flags, its files and the depths that it unlocks.

use std::fs;
use std::path::{Path, PathBuf};

use super::window::{assert_says, game_file, plain};
use crate::input::program::Folder;

const SHADE: &str = "--mode night --calling shade --seed 3";

fn history_file(folder: &Folder, extension: &str) -> PathBuf {
    let files = folder.path().join("home/history").read_dir().unwrap().flatten();
    files.map(|it| it.path()).find(|it| it.extension().unwrap() == extension).unwrap()
}

/// Waits until something kills the player, and returns the file that holds the score.
fn die(folder: &Folder, flags: &str) -> PathBuf {
    let out = plain(folder, &format!("{SHADE} {flags}"), &"wait 999\nyes\n".repeat(200));
    assert_says(&out, &["YOU DIED"]);
    history_file(folder, "ron")
}

/// No test can win honestly, so this turns a death into a win and leaves the rest of its record.
fn make_it_a_win(score: &Path) {
    let text = fs::read_to_string(score).unwrap();
    assert_says(&text, &["has_won:false"]);
    fs::write(score, text.replace("has_won:false", "has_won:true")).unwrap();
}

fn is_open(folder: &Folder, depth: u8) -> bool {
    folder.run(&format!("--plain {SHADE} --depth {depth}"), "").status == 0
}

#[test]
fn a_bad_mode_calling_or_depth_is_refused_before_a_terminal_is_needed() {
    let folder = Folder::with(&[]);
    for (flags, words) in [
        ("--mode day", ["unknown mode \"day\"", "night"]),
        ("--mode night --calling cook", ["unknown calling \"cook\"", "bulwark"]),
        ("--mode night --depth 11", ["there is no depth 11", "0 to 10"]),
        ("--mode night --depth 2", ["depth 2 is locked", "win at depth 0"]),
        ("--calling shade", ["needs a mode", "night"]),
        ("--mode night --load a.ron", ["cannot be used with", "--load"]),
        ("script - --calling shade --load a.ron", ["cannot be used with", "--load"]),
    ] {
        let outcome = folder.run(flags, "");
        assert_eq!(outcome.status, 2, "{flags}");
        assert_says(&outcome.err, &words);
    }
    assert_eq!(folder.file_count(), 0);
}

#[test]
fn plain_asks_for_a_calling_and_takes_a_seed() {
    let input = "cook\ndepth 1\nseed 12\nhunter\nstatus\njournal";
    let out = plain(&Folder::with(&[]), "--mode night", input);
    let asked = ["1. Bulwark", "Flaw: Leaden", "no such calling", "not open"];
    assert_says(&out, &asked);
    assert_says(&out, &["You are the Hunter", "did not keep", "Seed 12.", "Go down to level 12"]);
    assert!(!out.contains("Energy") && !out.contains("weather"), "{out}");
}

#[test]
fn plain_tells_a_shrines_offer_and_a_stairs_sign() {
    let input = "debug god on\ndebug set player.hp 9\nstate\n2\nrest\nrest\n";
    let folder = Folder::with(&[]);
    // Nobody can rest with a foe close by.
    let state = folder.last_state(SHADE, "");
    let foes = state["actors"].as_array().unwrap().iter().filter(|it| it["hostile"] == true);
    let kills = foes.map(|foe| format!("try debug kill {}\n", foe["kind"].as_str().unwrap()));
    let script = format!("debug god on\n{}goto stair_1\ngoto shrine", String::from_iter(kills));
    assert_eq!(folder.run(&format!("script - {SHADE} --save at.ron"), &script).status, 0);
    let out = plain(&folder, "--load at.ron --debug", &format!("signs\njourney shrine\n{input}"));
    assert_says(&out, &["A stair, ", "offers you one of these", "\n3. ", "but only once"]);
    assert_says(&out, &["You learn", "You rest", "will not again"]);
}

#[test]
fn a_finished_run_leaves_a_last_page_and_a_recording_and_only_a_win_unlocks_the_next_depth() {
    let folder = Folder::with(&[]);
    let score = die(&folder, "");
    let page = fs::read_to_string(history_file(&folder, "txt")).unwrap();
    let command = format!("designborne {SHADE}");
    assert_says(&page, &["Shade, depth 0", "on level 1 of 12", &command, "Route", "YOU DIED"]);
    let recording = game_file(&folder, "recordings/1.script");
    assert_eq!(folder.run(&format!("script {} --quiet", recording.display()), "").status, 0);

    assert!(!is_open(&folder, 1));
    make_it_a_win(&score);
    assert!(is_open(&folder, 1) && !is_open(&folder, 2));
}

#[test]
fn a_run_under_debug_or_with_files_of_its_own_unlocks_nothing() {
    for flags in ["--debug", "--content own"] {
        let folder = Folder::with(&[("own/hints.ron", "{\"own\": (text: \"Mine.\")}")]);
        make_it_a_win(&die(&folder, flags));
        assert!(!is_open(&folder, 1), "{flags}");
    }
}

#[test]
fn the_daily_run_needs_no_answer() {
    let out = plain(&Folder::with(&[]), "--daily", "status");
    assert_says(&out, &["Level 1 of 12", "Score 0. Seed 20"]);
}
