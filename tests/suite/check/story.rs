//! Stories that stall, and games that can be lost for good.

use super::assert_finds;

const WIN: &str = r#"'W': (capabilities: [Touch(effects: [SetFlag("won")])])"#;
const PEOPLE: &str = r#"{
    "elder": (name: "elder", look: (glyph: 'E', colour: "gold"), side: Neutral, hp: 9, portrait: "player"),
}"#;

/// Checks a map whose goal is `W`, where `E` is someone who says `lines`.
#[track_caller]
fn assert_tale(legend: &str, grid: &str, lines: &str, expected: &[(&str, &str)]) {
    let map = format!(
        "(goal: \"won\", legend: {{{WIN}, 'E': (actor: \"elder\"), {legend}}})\n---\n{grid}"
    );
    let talk = format!("{{\"elder\": [{lines}]}}");
    let files =
        [("a.map", &*map), ("content/creatures/own.ron", PEOPLE), ("content/talk/own.ron", &*talk)];
    assert_finds(&files, "a.map content", expected);
}

const DOOR: &str =
    r#"'D': (ground: "wall", capabilities: [Turns(when: Flag("open"), into: (ground: "dirt"))])"#;

#[test]
fn a_way_opens_by_a_reply_deep_in_a_conversation() {
    let lines = r#"(id: "hello", text: "Well?", choices: [(text: "Bye"), (text: "Open", then: "yes")]),
        (id: "yes", cue: Reply, text: "Yes", effects: [SetFlag("open")])"#;
    assert_tale(DOOR, "E@DW", lines, &[]);
    assert_tale(DOOR, "@DWE", lines, &[("error a.map:3:2", "which comes only after that")]);
}

#[test]
fn a_stall_is_traced_to_its_first_cause() {
    let lines = r#"(id: "a", when: Carries("lantern"), text: "Yes", effects: [SetFlag("open")])"#;
    let cause = r#"needs the flag "open", which needs the item "lantern", which the player cannot"#;
    assert_tale(DOOR, "E@DW", lines, &[("error a.map:3:3", cause)]);
}

#[test]
fn an_urgent_line_that_never_ends_hides_the_rest() {
    let lines =
        r#"(id: "a", cue: Urgent, text: "No"), (id: "b", text: "Yes", effects: [SetFlag("open")])"#;
    assert_tale(DOOR, "E@DW", lines, &[("error a.map:3:3", "cannot come by")]);
}

#[test]
fn a_guard_bars_the_way_until_the_story_calls_him_off() {
    let guard = r#"'G': (actor: "elder", when: Not(Flag("off"))),
        'L': (capabilities: [Touch(effects: [SetFlag("off")])])"#
        .replace('\n', "");
    assert_tale(&guard, "L@GW", "", &[]);
    assert_tale(&guard, "@GLW", "", &[("error a.map:3:2", "getting past")]);
}

#[test]
fn a_gap_is_crossed_by_the_leap_that_is_long_enough() {
    let altar =
        |flag: &str| format!("'A': (capabilities: [Search(effects: [SetFlag(\"{flag}\")])])");
    let sealed = [("error a.map:1:", "goal"), ("error a.map:3:", "sealed")];
    assert_tale(&altar("high_jump"), "A@++.W", "", &[]);
    assert_tale(&altar("high_jump"), "A@+++.W", "", &sealed);
    assert_tale(&altar("high_jump"), "A@#.W", "", &sealed);
    assert_tale(&altar("double_jump"), "A@+++++.W", "", &[]);
}

#[test]
fn what_is_needed_must_not_be_lost_for_good() {
    let door = r#"'D': (capabilities: [Lock(key: "great_knife")]), 'K': (item: "great_knife")"#;
    assert_tale(door, "K@DW", "", &[("warning a.map:3:1", "can be lost for good")]);
    let again = r#"(id: "a", text: "Another", effects: [Give(item: "great_knife")])"#;
    assert_tale(door, "EK@DW", again, &[]);
    // Only the enemies of a spawner come back.
    let lock = r#"'D': (capabilities: [Lock(key: "healing_vial")])"#;
    assert_tale(lock, "t@DW", "", &[("warning a.map:3:1", "can be lost for good")]);
    assert_tale(lock, "n.@DW", "", &[]);
}

#[test]
fn what_is_needed_must_not_be_missed_for_good() {
    let once = r#"(id: "a", when: Not(Flag("asked")), text: "Well?", effects: [SetFlag("asked")],
        choices: [(text: "Open", effects: [SetFlag("open")]), (text: "Bye")])"#;
    let missed = [("warning a.map:3:1", r#"gone after the flag "asked""#)];
    assert_tale(DOOR, "E@DW", once, &missed);
    assert_tale(DOOR, "E@DW", &once.replace(r#"Not(Flag("asked"))"#, r#"Not(Flag("open"))"#), &[]);
}

#[test]
fn a_quest_of_ones_own_must_be_able_to_end_and_point_at_something() {
    let quest = r#"{"errand": (name: "Errand", about: "Go.", begins: Visited("a"), steps: [
        (text: "Win.", until: Defeated("red_wolf", 1), map: "a", seek: "red_wolf")])}"#;
    let check = |grid, expected: &[_]| {
        assert_finds(
            &[("a.map", grid), ("content/quests/own.ron", quest)],
            "a.map content",
            expected,
        )
    };
    check("(legend: {'w': (actor: \"red_wolf\")})\n---\n@.w", &[]);
    let place = "content/quests/own.ron:1:2";
    check(
        "@..",
        &[(&format!("error {place}"), "a defeat of"), (&format!("warning {place}"), "seeks")],
    );
}

#[test]
fn a_hotspot_must_point_at_something() {
    let check = |seek: &str, expected: &[_]| {
        let vista = format!(
            "{{\"a\": (picture: (sky: [], inks: {{}}, rows: []), hotspots: [(name: \"Den\", at: (0, 0), size: (1, 1), seek:\n{seek:?})])}}"
        );
        assert_finds(
            &[("a.map", "@.B"), ("content/vistas.ron", &vista)],
            "a.map content",
            expected,
        );
    };
    check("blacksmith", &[]);
    check("traveller", &[("warning content/vistas.ron:2:1", "\"Den\" seeks")]);
}
