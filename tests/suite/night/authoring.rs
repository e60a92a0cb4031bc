//! A mode is data, so an author can write another.

use designborne::{Content, ContentBuilder, Game};

use crate::scene::{Scene, build, scene};

const MODE: &str = r#"{"nap": (name: "Nap", about: "One level.", callings: ["shade"],
    regions: ["night_caves"], size: (50, 21), levels_a_region: 1,
    levels: {"nap_1": (level: 1, turns: 300, counts: (monsters: 2, gear: 1))},
    gear: [{"cudgel": 1}], remedies: {}, tools: {}, pile: 10, affix_chance: 0, sleep_chance: 100,
    step: (hp: 1, atk: 1), stamina_regain: 1, max_arts: 2, spare_offer: (text: "Nothing", effects: []),
    dawn: (hunter: "red_wolf", text: "Morning."), rewards: [(text: "A.")], risks: [(text: "B.")],
    sealed: "No.", goal: "night_heart", victory: [Win],
    score: (level: 1, boss: 1, win: 7, runes: 0, spare_turns: 0, depth: 0))}"#;

fn with_arena(rows: &str) -> ContentBuilder {
    let header = "(vault: (mode: \"nap\", role: Arena), legend: {'x': (actor: \"night_ox\")})";
    Content::builder().content("modes.ron", MODE).map("den", format!("{header}\n---\n{rows}"))
}

#[test]
fn a_second_mode_needs_no_rust() {
    let content = build(with_arena("#######\n..>.x>#\n#######"));
    let mut game = Scene { game: Game::new_run(&content, 1, "nap", None, 0).unwrap() };
    let state = game.state();
    assert_eq!((state.map, state.calling, state.dawn), ("nap_1", "shade", 300));
    assert_eq!(state.actors.iter().filter(|it| it.awareness == "asleep").count(), 2);
    assert_eq!(state.items[0].item, "cudgel");
    game.clear_level().run("goto night_heart");
    assert_eq!(game.state().score, 8);
}

#[test]
fn a_vault_that_does_not_fit_its_role_is_told() {
    for (rows, cause) in
        [("#####\n.>>x#\n#####", "two stairs"), ("######\n.>..>#\n######", "no boss")]
    {
        let error = with_arena(rows).build().unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains("den.map"), "{error}");
    }
}

#[test]
fn a_mode_that_cannot_be_generated_says_why() {
    let content = build(Content::builder().content("modes.ron", MODE));
    let error = Game::new_run(&content, 1, "nap", None, 0).unwrap_err().to_string();
    assert!(error.contains("no stairs") && error.contains("modes.ron:1"), "{error}");
}

#[test]
fn a_plate_is_pressed_by_a_creature_or_an_item() {
    let map = "(legend: {'p': (mark: \"plate\"), 'g': (ground: \"gate\",
        capabilities: [Gate(to: [(map: \"town\")], when: Pressed(\"plate\"))])})\n---\n@p.g";
    let mut game = scene(map);
    game.run("debug give cudgel\nmove e 2");
    game.refused("travel");
    game.run("move w\ndrop cudgel\nmove e\ntravel");
    assert_eq!(game.state().map, "town");
}
