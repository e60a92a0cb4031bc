//! Counters, switches, timers, chances, rooms, `once`, signs and losing.

use designborne::{Content, Game};

use crate::scene::{Scene, build, content_with, scene};
use crate::screens::window::Window;

/// A map on which `L`, west of the start, is a lever with these capabilities, and `D` has a mark.
fn with_lever(capabilities: &str) -> String {
    format!(
        r#"(legend: {{'L': (ground: "lever", capabilities: [{capabilities}]),
            'D': (ground: "wall", mark: "door"),
            '=': (ground: "gate", capabilities: [Gate(to: [(map: "town")])])}})
        ---
        L@.D.
        =...."#
    )
}

fn lever(effects: &str) -> Scene {
    scene(&with_lever(&format!("Touch(effects: [{effects}])")))
}

#[test]
fn a_counter_counts_shows_in_text_and_stops_at_zero() {
    let effects = r#"Add("pulls", 2), Tell("{counter:pulls} so far {x}"),
        If(when: Counter("pulls", 6), then: [Add("pulls", -100), SetCounter("rounds", 7)])"#;
    lever(effects).run(
        "expect counters.pulls.value == 0
        move w 2 \n expect counters.pulls.value == 4 \n expect log \"4 so far {x}\"
        move w \n expect counters.pulls.value == 0 \n expect counters.rounds.value == 7",
    );
}

#[test]
fn a_switch_goes_on_and_off_and_outlasts_a_death() {
    let effects = r#"Toggle("lamp"), If(when: Switch("lamp"), then: [Tell("Light.")])"#;
    lever(effects).run(
        "move w \n expect log Light. \n debug kill player \n expect switches.lamp == true
        move w \n expect no log Light. \n expect switches.length == 0",
    );
}

const TIMED_DOOR: &str = r#"Change("door", (ground: "floor")),
    StartTimer(id: "door", turns: 3, label: "Door shuts in", effects: [Change("door", (ground: "wall"))])"#;

#[test]
fn a_timer_gives_the_player_its_turns_and_shows_them() {
    lever(TIMED_DOOR).run(
        "move w \n expect timers.door.turns == 3 \n expect screen \"Door shuts in          3\"
        look \n expect log \"Door shuts in: 3 turns left.\"
        wait 2 \n expect tile 3 0 floor \n move w \n wait 2 \n expect tile 3 0 floor
        wait \n expect tile 3 0 wall \n expect timers.length == 0",
    );
}

#[test]
fn a_timer_that_changes_tiles_waits_for_the_player_to_come_back() {
    lever(TIMED_DOOR).run(
        "move w \n debug teleport town \n wait 9 \n expect timers.door.turns == 0
        debug teleport scene \n wait \n expect tile 3 0 wall",
    );
}

#[test]
fn any_other_timer_runs_out_wherever_the_player_is_unless_it_is_stopped() {
    let start = r#"If(when: Timer("fuse"), then: [StopTimer("fuse")],
        otherwise: [StartTimer(id: "fuse", turns: 4, effects: [SetFlag("rang")])])"#;
    lever(start).run("move w \n debug teleport town \n wait 4 \n expect flag rang");
    lever(start).run("move w 2 \n wait 9 \n expect no flag rang");
}

#[test]
fn the_forecast_knows_of_a_timer_only_if_the_player_does() {
    for (label, worst) in [("label: \"Fuse\",", 40), ("", 0)] {
        let mut scene =
            lever(&format!("StartTimer(id: \"f\", turns: 1, {label} effects: [Harm(40)])"));
        scene.run(&format!(
            "move w \n expect danger.worst == {worst} \n wait \n expect player.hp == 110"
        ));
    }
}

#[test]
fn a_chance_on_a_tile_comes_up_about_as_often_as_it_says() {
    let by_touch = r#"Touch(when: Chance(30), effects: [Add("hits", 1)])"#;
    let by_effect = r#"Touch(effects: [If(when: Chance(30), then: [Add("hits", 1)])])"#;
    for capability in [by_touch, by_effect] {
        let mut scene = scene(&with_lever(capability));
        scene.run(
            "move w 1000 \n expect counters.hits.value > 240 \n expect counters.hits.value < 360",
        );
    }
}

#[test]
fn a_touch_that_works_once_is_passed_over_afterwards() {
    let touches =
        r#"Touch(once: true, effects: [Tell("First.")]), Touch(effects: [Tell("Again.")])"#;
    scene(&with_lever(touches))
        .run("move w \n expect log First. \n move w \n expect log Again. \n expect no log First.");
}

#[test]
fn a_line_and_an_answer_can_come_once() {
    let talk = r#"{"blacksmith": [
        (id: "hello", cue: Urgent, once: true, text: "Hello."),
        (id: "ask", text: "Well?", choices: [(text: "A gift?", once: true), (text: "Bye.")]),
    ]}"#;
    Scene::new(&build(content_with("@B").content("talk.ron", talk)), 0).run(
        "talk \n expect event say line == hello \n talk \n expect choices.length == 2 \n choose 1
        talk \n expect choices.length == 1 \n expect choices.0 == \"Bye.\"",
    );
}

const ROOMS: &str = r#"(
    on_enter: [
        (effects: [Add("visits", 1), Tell("Cold.")]),
        (room: "cell", effects: [Add("cells", 1)]),
        (room: "cell", once: true, when: Flag("late"), effects: [Add("ghosts", 1)]),
    ],
    legend: {'c': (ground: "dirt", mark: "cell")},
)
---
@.c...
....c."#;

#[test]
fn entering_a_map_runs_its_effects_at_the_start_and_on_each_return() {
    let events = scene(ROOMS).run(
        "expect log Cold. \n expect counters.visits.value == 1 \n wait 2 \n expect counters.visits.value == 1
        debug teleport town \n debug teleport scene \n expect counters.visits.value == 2",
    );
    assert_eq!(events[0]["message"], "Cold.");
}

#[test]
fn waking_after_a_death_enters_the_map_at_once() {
    scene(ROOMS).run("debug kill player \n expect counters.visits.value == 2");
}

#[test]
fn a_deadly_welcome_kills_once_and_does_not_hang_the_game() {
    let mut scene = scene("(on_enter: [(effects: [Wound(damage: 9999)])])\n---\n@.");
    scene.run("expect player.deaths == 1 \n move e \n expect player.deaths == 1");
    scene.run("debug kill player \n move e \n expect player.deaths == 3");
}

#[test]
fn a_map_can_shorten_sight() {
    let seen = "look 3 0 \n expect log undead";
    scene("@..t").run(seen);
    scene("(sight: 2)\n---\n@..t").run(&seen.replace("expect", "expect no"));
}

#[test]
fn a_room_is_the_rectangle_of_its_marks_and_answers_each_entry() {
    scene(ROOMS).run(
        "move e \n expect counters.cells.value == 0 \n move e 3 \n expect counters.cells.value == 1
        debug flag late \n expect counters.ghosts.value == 0
        move e \n move w \n move e \n move w
        expect counters.cells.value == 3 \n expect counters.ghosts.value == 1",
    );
}

#[test]
fn maps_that_send_the_player_to_each_other_do_not_hang_the_game() {
    let sending = |to: &str| format!("(on_enter: [(effects: [Teleport(map: \"{to}\")])])\n---\n@.");
    let content = build(content_with(&sending("other")).map("other", sending("scene")));
    Scene::new(&content, 0).run("wait 3 \n expect turn == 3");
}

#[test]
fn a_sign_is_read_by_walking_into_it_and_by_looking() {
    scene(
        "(legend: {'!': (ground: \"signpost\", capabilities: [Sign(\"Mind the gap.\")])})\n---\n@!",
    )
    .run("move e \n expect log \"Mind the gap.\" \n look 1 0 \n expect log \"Mind the gap.\"");
}

#[test]
fn a_loss_ends_the_game_without_a_death_and_has_its_page() {
    let mut scene = lever("Lose, Win");
    scene.run("move w \n expect event lost \n expect no event won \n expect outcome == lost");
    scene.run("expect player.deaths == 0 \n expect refused wait");
    assert!(Game::load(scene.game.save(), Content::builder()).unwrap().is_over());
    let window = Window::on(&crate::scene::drawn(&with_lever("Touch(effects: [Lose])")), "");
    window.keys("h").shows("can no longer be done").keys("Enter").shows("New game");
}

#[test]
fn all_of_it_survives_a_save_after_any_action() {
    let effects = format!(r#"Add("n", 1), Toggle("s"), {TIMED_DOOR}"#);
    let map = with_lever(&format!("Touch(once: true, effects: [{effects}])"));
    let map = map.replacen('(', r#"(on_enter: [(room: "door", effects: [Add("n", 5)])], "#, 1);
    let mut straight = scene(&map);
    let mut reloaded = scene(&map);
    for line in ["move w", "try move w", "move e", "move e", "wait", "wait"] {
        straight.run(line);
        reloaded.run(line);
        reloaded.game = Game::load(reloaded.game.save(), Content::builder()).unwrap();
        assert_eq!(reloaded.game.hash(), straight.game.hash(), "{line}");
    }
    reloaded.run("expect counters.n.value == 6 \n expect switches.s == true");
}

#[test]
fn a_hidden_plate_or_door_looks_like_its_neighbours() {
    let map = |capabilities: &str| {
        format!(
            "(legend: {{'p': (ground: \"dirt\", {capabilities}), 'w': (ground: \"wall\", {capabilities})}})\n---\n#w##\n@.p."
        )
    };
    let seen = |map: String| scene(&map).run("look \n look 2 1 \n look 1 0 \n screen");
    assert_eq!(seen(map("capabilities: [Touch(effects: [Tell(\"Click.\")])]")), seen(map("")));
}

#[test]
fn a_traps_kill_names_the_trap() {
    let map = "(legend: {'x': (ground: \"floor\", capabilities: [Touch(effects: [Harm(500)])])})\n---\n@x";
    scene(map).run("move e \n expect log \"killed by the floor\"");
}
