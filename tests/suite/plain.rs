//! `--plain`, through a pipe.

use crate::input::program::Folder;

#[track_caller]
fn play(folder: &Folder, flags: &str, input: &str) -> String {
    let outcome = folder.run(&format!("--plain --seed 0 {flags}"), input);
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    outcome.out
}

#[track_caller]
fn on(map: &str, input: &str) -> String {
    play(&Folder::with(&[("yard.map", map)]), "--map yard.map", input)
}

#[track_caller]
fn assert_says(out: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(out.contains(phrase), "no {phrase:?} in:\n{out}"));
}

#[test]
fn the_end_of_input_suspends_the_game_and_its_recording_replays() {
    let folder = Folder::with(&[]);
    assert_says(&play(&folder, "--record run.script", "goto broadsword"), &["take a broadsword"]);
    assert_eq!(folder.run("script run.script", "").status, 0);
    assert_says(&play(&folder, "", "continue\npack\nquit\n"), &["(broadsword), in hand"]);
    assert_says(&play(&folder, "", "new\npack\n"), &["You carry nothing"]);
}

#[test]
fn a_named_save_can_be_gone_back_to() {
    let input = "save early\njourney shrine\nsave lit\njourney broadsword\nback\nyes\npack";
    let out = play(&Folder::with(&[]), "", input);
    assert_says(&out, &["only at a shrine", "Saved as \"lit\"", "You carry nothing"]);
}

#[test]
fn a_deadly_step_waits_for_yes() {
    let declined = on("@+", "e\nstatus\n");
    assert_says(&declined, &["Type yes", "think better", "Turn 0. Deaths: 0"]);
    assert_says(&on("@+", "e\nyes\nstatus\n"), &["YOU DIED", "You wake", "Deaths: 1"]);
}

#[test]
fn nothing_tells_of_the_unseen_map() {
    let out = on("@#1\n.#.\n.#t", "goto broadsword\nlook 2 0\nstate\nfight\nplaces\ndebug god on");
    assert_says(
        &out,
        &["know of no place", "not seen that", "needs --debug", "No enemy", "nowhere"],
    );
}

#[test]
fn odds_and_prices_come_with_their_commands() {
    assert_says(&on("T@t", "here\nshop"), &["damage at", "Type: attack e", "buy healing_vial: "]);
}

#[test]
fn a_closing_scene_is_told() {
    let map = "(legend: {'V': (ground: \"sacred_tree\")})\n---\n@V";
    let out = on(map, "e");
    let told = Folder::with(&[("yard.map", map)]).run("script - --map yard.map", "move e").out;
    let last_words = told.trim().rsplit(". ").next().unwrap();
    assert!(last_words.len() > 5);
    assert_says(&out, &[last_words]);
}

#[test]
fn bad_lines_are_answered_and_cost_nothing() {
    let out = on("@.", &format!("explor\nmove\n\x1b[2J\n{}\nseed 4\nstatus", "x".repeat(5000)));
    assert_says(&out, &["explore", "move DIR", "Turn 0."]);
    assert!(!out.contains('\x1b'));
}
