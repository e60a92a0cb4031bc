//! `designborne bot`, on an adventure that it has never seen.

use crate::input::program::Folder;

const YARD: &str = r#"(goal: "rung", legend: {
    '=': (ground: "gate", capabilities: [Lock(key: "old_key"), Gate(to: [(map: "belfry")])]),
})
---
@...#...-
.1#.#.##.
..#...#=t
"#;
const BELFRY: &str = r#"(legend: {'V': (ground: "pillar", capabilities: [Touch(effects: [SetFlag("rung")])])})
---
@.+.r...V
......#..
"#;

fn adventure() -> Folder {
    Folder::with(&[("yard.map", YARD), ("belfry.map", BELFRY)])
}

#[test]
fn it_explores_takes_unlocks_and_fights_its_way_to_the_goal_of_a_custom_map() {
    let folder = adventure();
    for style in ["careful", "reckless"] {
        let games = folder
            .run(&format!("bot --map yard.map --style {style} --seed 5 --games 2 --json"), "")
            .json();
        let told: Vec<_> =
            games.iter().map(|it| (it["seed"].as_u64(), it["why"].as_str())).collect();
        assert_eq!(told, [(Some(5), Some("won")), (Some(6), Some("won"))]);
        assert!(
            games[0]["turns"].as_u64() > Some(10)
                && games[0]["deaths"] == 0
                && games[0]["level"] == 1
        );
    }
    assert_eq!(folder.file_count(), 2);
}

#[test]
fn one_game_is_recorded_under_the_name_given() {
    let folder = adventure();
    let game = folder.run("bot --map yard.map --json --record run.script", "").json().remove(0);
    let end = folder.run("script run.script --quiet --json", "").json().pop().unwrap();
    assert_eq!((&end["hash"], &end["map"]), (&game["hash"], &"belfry".into()));
}

#[test]
fn the_report_counts_the_wins_and_says_why_the_rest_stopped() {
    let folder = adventure();
    assert!(folder.run("bot --map yard.map --games 3", "").out.starts_with("Won 3 of 3"));
    let outcome = folder.run("bot --map yard.map --goal unheard_of", "");
    assert!(outcome.out.starts_with("Won 0 of 1"), "{}", outcome.out);
    assert!(outcome.out.contains("seed 0: the game ended without the goal"), "{}", outcome.out);
}

#[test]
fn the_json_and_the_report_show_the_discipline_the_weapon_and_where_the_turns_went() {
    let folder = adventure();
    let games = folder.run("bot --map yard.map --games 2 --json", "").json();
    assert_ne!(games[0]["discipline"], games[1]["discipline"]);
    assert_eq!(games[0]["weapon"], "broadsword");
    assert_eq!(games[0]["worn"], serde_json::json!(["broadsword"]));
    let maps = games[0]["spent"].as_object().unwrap().values();
    let spent = maps.flat_map(|it| it.as_object().unwrap().values()).filter_map(|it| it.as_u64());
    assert_eq!(games[0]["turns"], spent.sum::<u64>());
    let report = folder.run("bot --map yard.map", "").out;
    for words in ["Disciplines", "Weapon at the end", "Gear worn in some game: 1 of"] {
        assert!(report.contains(words), "{report}");
    }
}

#[test]
fn bad_usage_is_refused() {
    for args in ["--games 0", "--style idle", "--map nowhere", "--record no/such/folder"] {
        let outcome = adventure().run(&format!("bot {args}"), "");
        assert_eq!((outcome.status, outcome.out.as_str()), (2, ""), "{args}");
        assert!(outcome.err.starts_with("error"), "{}", outcome.err);
    }
}
