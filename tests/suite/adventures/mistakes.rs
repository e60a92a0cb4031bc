//! Mistakes that load and play, and that `check` tells of.

use designborne::{Content, ContentBuilder, Severity};

use crate::check::assert_finds;
use crate::input::program::Folder;
use crate::scene::content_with;

/// Each finding is its severity and a part of its message.
#[track_caller]
fn assert_tells(builder: ContentBuilder, expected: &[(Severity, &str)]) {
    let faults = builder.check();
    let is_it = |(fault, (severity, cause)): (&designborne::Fault, &(Severity, &str))| {
        fault.severity() == *severity && fault.message().contains(cause)
    };
    assert!(
        faults.len() == expected.len() && faults.iter().zip(expected).all(is_it),
        "{faults:#?}"
    );
}

fn with_creatures(entries: &str) -> ContentBuilder {
    content_with("@.").content("creatures.ron", format!("{{{entries}}}"))
}

const FIELDS: &str = "name: \"x\", look: (glyph: 'x'), hp: 5";

#[test]
fn replacing_a_built_in_entry_without_like_is_a_warning() {
    let replaced = with_creatures(&format!("\"red_wolf\": ({FIELDS})"));
    assert_tells(replaced, &[(Severity::Warning, "replaces the whole")]);
    assert_tells(with_creatures("\"red_wolf\": (like: \"red_wolf\", hp: 5)"), &[]);
}

#[test]
fn a_file_from_an_export_replaces_in_silence() {
    let exported = include_str!("../../../content/items.ron");
    assert_tells(content_with("@.").content("items.ron", exported), &[]);
}

#[test]
fn an_attacker_with_no_hit_is_a_warning_unless_it_is_armed_or_meant_to_miss() {
    let attacker =
        |more: &str| with_creatures(&format!("\"x\": ({FIELDS}, behaviours: [Attack], {more})"));
    assert_tells(attacker("damage: 5"), &[(Severity::Warning, "has no hit")]);
    assert_tells(attacker("hit: 0"), &[]);
    assert_tells(attacker("kit: [(item: \"broadsword\")]"), &[]);
}

#[test]
fn a_shopkeeper_who_is_an_enemy_is_a_warning() {
    let keeper = |side: &str| {
        with_creatures(&format!("\"x\": ({FIELDS}, {side})")).content("shops.ron", "{\"x\": ()}")
    };
    assert_tells(keeper(""), &[(Severity::Warning, "is an enemy")]);
    assert_tells(keeper("side: Neutral"), &[]);
}

/// `x` has these effects, and the gate to the goal needs `when`.
fn guarded(effects: &str, when: &str, grid: &str) -> ContentBuilder {
    content_with(&format!(
        r#"(goal: "won", legend: {{
            'x': (capabilities: [Touch(once: true, effects: [{effects}])]),
            'D': (ground: "wall", mark: "door", capabilities: [Turns(when: {when}, into: (ground: "floor"))]),
            'G': (capabilities: [Touch(effects: [SetFlag("won")])])}})
        ---
        {grid}"#
    ))
}

#[test]
fn a_mark_that_does_not_exist_is_a_fault() {
    let missing = [(Severity::Error, "the mark \"dor\"")];
    assert_tells(guarded("Change(\"dor\", (ground: \"floor\"))", "Always", "@xDG"), &missing);
    assert_tells(guarded("", "Not(Pressed(\"dor\"))", "@xDG"), &missing);
    assert_tells(content_with("(on_enter: [(room: \"dor\", effects: [])])\n---\n@"), &missing);
    let item = r#"{"x": (like: "healing_vial", effects: [Change("dor", (ground: "floor"))])}"#;
    assert_tells(content_with("@").content("items.ron", item), &missing);
}

#[test]
fn check_adds_up_what_raises_a_counter() {
    let gems = |grid| guarded("Add(\"gems\", 1)", "Counter(\"gems\", 3)", grid);
    assert_tells(gems("@xxxDG"), &[]);
    assert_tells(gems("@xxDGx"), &[(Severity::Error, "the counter \"gems\" at 3")]);
    let coin = r#"{"coin": (like: "bloodberry", on_touch: true, effects: [Add("gems", 1)])}"#;
    let coins = |grid| {
        let legend = "{'c': (item: \"coin\")}";
        guarded("", "Counter(\"gems\", 3)", grid)
            .content("items.ron", coin)
            .content("legend.ron", legend)
    };
    assert_tells(coins("@cccDG"), &[]);
    assert_tells(coins("@ccDG"), &[(Severity::Error, "the counter \"gems\" at 3")]);
}

#[test]
fn check_follows_switches_timers_chances_and_rooms_and_says_what_it_cannot_judge() {
    assert_tells(guarded("SwitchOn(\"s\")", "Switch(\"s\")", "@xDG"), &[]);
    assert_tells(
        guarded("SwitchOn(\"s\")", "Switch(\"s\")", "@DxG"),
        &[(Severity::Error, "the switch \"s\" on")],
    );
    assert_tells(
        guarded("Toggle(\"s\")", "Switch(\"s\")", "@xDG"),
        &[(Severity::Note, "switch \"s\"")],
    );
    let timer = "StartTimer(turns: 5, effects: [SetFlag(\"rang\")], id: \"t\")";
    assert_tells(
        guarded(timer, "All([Flag(\"rang\"), Not(Timer(\"t\"))])", "@xDG"),
        &[(Severity::Note, "timer \"t\"")],
    );
    let chancy = |chance| format!("If(when: Chance({chance}), then: [SetFlag(\"f\")])");
    assert_tells(guarded(&chancy(1), "Flag(\"f\")", "@xDG"), &[]);
    assert_tells(
        guarded(&chancy(0), "Flag(\"f\")", "@xDG"),
        &[(Severity::Error, "the flag \"f\"")],
    );
    let room = |grid: &str| {
        let header = r#"(goal: "won", on_enter: [(room: "r", effects: [SetFlag("won")])], legend: {'c': (mark: "r")})"#;
        content_with(&format!("{header}\n---\n{grid}"))
    };
    assert_tells(room("@..c"), &[]);
    assert_tells(room("@.#c"), &[(Severity::Error, "cannot be reached")]);
}

#[test]
fn a_name_that_is_tested_but_never_set_is_a_fault() {
    for (when, cause) in [
        ("Counter(\"a\", 1)", "never raised"),
        ("Switch(\"a\")", "never turned on"),
        ("Timer(\"a\")", "never started"),
    ] {
        assert_tells(guarded("", &format!("Not({when})"), "@xDG"), &[(Severity::Error, cause)]);
    }
}

#[test]
fn a_tile_that_always_loses_is_no_way_through() {
    let faults = guarded("Lose", "Always", "@xG").check();
    assert!(faults.iter().any(|it| it.message().contains("cannot be reached")), "{faults:#?}");
    assert_tells(guarded("Lose", "Always", "x@G"), &[]);
}

#[test]
fn files_that_are_not_read_are_told_of() {
    let map = ("a/maps/lawn.map", "@.");
    let unread = [("error a/content:", "nothing that can be read")];
    assert_finds(&[map, ("a/content/creatures.txt", "{}")], "a", &unread);
    assert_finds(
        &[map, ("a/content/creatures.txt", "{}")],
        "--map a/maps/lawn.map --content a/content",
        &unread,
    );
    let beside = [map, ("a/content/items.ron", "{}"), ("a/content/shops.ron.txt", "{}")];
    assert_finds(&beside, "a", &[("warning a/content/shops.ron.txt", "not read")]);
}

#[test]
fn plain_play_reports_a_broken_config() {
    let out =
        Folder::with(&[("home/config.ron", "(hnits: false)")]).run("--plain --new", "quit").out;
    assert!(out.contains("config.ron:1") && out.contains("hnits"), "{out}");
}

#[test]
fn the_library_reports_an_unknown_start() {
    assert_tells(
        Content::builder().map("lawn", "@").start("lwan"),
        &[(Severity::Error, "unknown map")],
    );
}
