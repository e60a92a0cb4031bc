//! Conversations, the journal, levels and endings.

use std::fs;

use super::moor::{GROWN, THUGS, moor};

#[test]
fn a_game_suspended_in_a_conversation_resumes_in_it() {
    let window = moor("").keys("Left b").shows("A cart").resumed();
    window.shows("A cart").shows("Agreed.").keys("a").shows("New quest");
}

#[test]
fn an_answer_can_be_clicked_and_a_question_walked_away_from() {
    moor("").keys("Left").click_lowest("I will.").shows("New quest");
    moor("").keys("Left Esc Right q").shows("Nobody has asked");
}

#[test]
fn the_journal_leads_to_the_next_step() {
    let window = moor("talk w \n choose 1").keys("q").shows("On this map, 6 east");
    window.keys("Enter").shows("The cairn is cold").keys("q").shows("Done: Touch the cairn");
}

#[test]
fn a_beaten_enemy_speaks_when_bumped_and_can_be_passed() {
    let window = moor(&format!("{THUGS} \n fight thug")).keys("Right").shows("Where am I?");
    window.keys("p").lacks("Step past").keys("Left").shows("Step past");
}

#[test]
fn the_bestiary_keeps_a_creatures_figures_until_one_is_beaten() {
    moor(&format!("{THUGS} \n wait")).keys("Q").shows("hedges").lacks("AC");
    moor(&format!("{THUGS} \n fight thug")).keys("q Right").shows("160 HP, AC 0");
}

#[test]
fn resting_asks_for_each_levels_choice() {
    let window = moor(GROWN).keys("r").shows("each of 2 levels");
    window
        .keys("a")
        .shows("Pick a reward for your level.")
        .keys("b")
        .lacks("Pick a reward")
        .shows("+1 attack");
}

#[test]
fn an_ending_is_told_and_then_written_down() {
    let window = moor("debug flag ox_calmed \n talk w")
        .keys("a")
        .shows("after 0 deaths")
        .lacks("never touched.");
    let window = window
        .keys("Enter")
        .shows("THE END")
        .shows("The summary is in")
        .keys("Enter")
        .shows("New game");
    let runs = fs::read_to_string(window.home.path().join("history/runs.tsv")).unwrap();
    assert!(runs.contains("reached the quiet ending\tThe Moor"), "{runs}");
}

#[test]
fn a_scene_that_a_question_shows_is_not_lost_to_the_answer() {
    moor("debug flag lost").keys("Left").shows("It is wet.").keys("Enter").shows("a) I do.");
}
