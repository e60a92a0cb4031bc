//! The figures that the forecast gives, worked out by hand.

use crate::scene::{Scene, scene};

/// The worst loss, and the chance of dying.
fn danger(scene: &Scene, command: &str) -> (u32, u32) {
    let danger = scene.game.danger(&command.parse().unwrap()).unwrap();
    (danger.worst, danger.chance)
}

fn wounded(map: &str, hp: u32) -> Scene {
    let mut scene = scene(map);
    scene.run(&format!("debug set player.hp {hp}"));
    scene
}

#[test]
fn the_blows_of_several_foes_add_up() {
    let scene = scene("..e\n@.e\n..e");
    // Three blows of 50, each at 80%, must all land.
    assert_eq!(danger(&scene, "move e"), (150, 52));
    assert_eq!(danger(&scene, "wait"), (0, 0));
}

#[test]
fn the_state_gives_the_danger_of_waiting() {
    let mut scene = wounded("t@t", 31);
    scene.run("expect danger.worst == 31 \n expect danger.chance == 25");
    scene.run("debug set player.hp 30 \n expect danger.chance == 75");
    scene.run("debug set player.hp 61 \n expect danger.worst == 60 \n expect danger.chance == 0");
}

#[test]
fn a_forecast_changes_nothing_and_refuses_what_the_game_would() {
    let scene = scene("#@t");
    let before = scene.game.hash();
    assert_eq!(danger(&scene, "attack e"), (30, 0));
    assert!(scene.game.danger(&"move w".parse().unwrap()).is_err());
    assert_eq!(scene.game.hash(), before);
}

#[test]
fn a_blow_that_may_fell_the_foe_lessens_the_danger() {
    let mut scene = wounded("@r", 15);
    scene.run("debug give broadsword \n wield broadsword");
    assert_eq!(danger(&scene, "wait"), (15, 80));
    // The sword must miss, at 20%, before the wolf can bite.
    assert_eq!(danger(&scene, "attack e"), (15, 16));
}

#[test]
fn a_vial_counts_before_the_blow_that_follows_it() {
    let mut scene = wounded("@t", 16);
    scene.run("debug give healing_vial");
    assert_eq!(danger(&scene, "use healing_vial"), (15, 0));
    scene.run("debug set player.hp 15");
    assert_eq!(danger(&scene, "use healing_vial"), (15, 50));
}

#[test]
fn the_void_is_certain_death() {
    assert_eq!(danger(&scene("@+"), "move e"), (150, 100));
}

#[test]
fn a_slams_own_shock_counts() {
    let mut scene = wounded("@t", 80);
    scene.run("debug give giant_hammer");
    assert_eq!(danger(&scene, "skill great_slam e"), (80, 90));
}

#[test]
fn a_shot_counts_from_as_far_as_it_flies() {
    let mut scene = wounded(".@.........", 5);
    scene.run("debug spawn skeleton_archer 5 0");
    assert!(danger(&scene, "move w").1 > 0);
}

#[test]
fn what_is_out_of_sight_does_not_count() {
    // The branch can strike at the tile to the north, but is out of sight in the dark.
    let hidden = "(dark: true)\n---\n?\n.\n@";
    assert_eq!(danger(&scene(hidden), "move n"), (0, 0));
    assert_eq!(danger(&scene("?\n.\n@"), "move n"), (150, 90));
}

#[test]
fn a_rooted_killer_is_remembered_in_the_dark() {
    let mut scene = scene("(dark: true)\n---\n?\n@\n.");
    scene.run("move s");
    assert_eq!(danger(&scene, "move n"), (150, 90));
}

#[test]
fn a_plate_that_looks_like_plain_ground_does_not_count() {
    let plate = "(legend: {'x': (capabilities: [Touch(effects: [Harm(500)])])})\n---\n@x";
    assert_eq!(danger(&scene(plate), "move e"), (0, 0));
}

#[test]
fn an_ailment_counts_on_a_trip_to_another_map() {
    let gate = "(legend: {'=': (ground: \"gate\", capabilities: [Gate(to: [(map: \"town\")])]),
        '!': (capabilities: [Hazard(damage: 0, inflicts: (status: \"poison\", chance: 100))])})";
    let mut scene = scene(&format!("{gate}\n---\n@!="));
    scene.run("move e");
    let (worst, _) = danger(&scene, "travel");
    let before = scene.player().hp;
    scene.run("travel");
    assert!(worst > 0);
    assert_eq!(worst, before - scene.player().hp);
}

#[test]
fn a_crowd_of_wanderers_does_not_hide_the_exact_chance() {
    let scene = wounded("t.t.t.t.t\n.........\nt...@t..t\n.........\nt.t.t.t.t", 30);
    assert_eq!(danger(&scene, "wait"), (30, 50));
}

#[test]
fn nothing_spawns_until_a_slow_blow_is_over_and_then_all_that_is_due_does() {
    let bush = "(legend: {'m': (ground: \"bush\", capabilities: [Spawner(creature: \"living_branch\", chance: 100)])})";
    let mut scene = scene(&format!("{bush}\n---\n.m...@&"));
    scene.run(
        "debug god on \n debug give greatsword \n wield greatsword \n debug set player.stamina 0",
    );
    let events = scene.run("attack e");
    let spawns = Vec::from_iter(events.iter().filter(|it| it["event"] == "spawn"));
    assert_eq!(spawns.len() as u64, scene.game.turn());
    assert!(
        spawns.len() >= 2 && spawns.iter().all(|it| it["turn"] == spawns[0]["turn"]),
        "{spawns:?}"
    );
}

#[test]
fn what_spawns_during_a_slow_blow_does_not_strike_before_it_is_seen() {
    let bush = "(legend: {'m': (ground: \"bush\", capabilities: [Spawner(creature: \"living_branch\", chance: 100)])})";
    let mut scene = scene(&format!("{bush}\n---\nm@&"));
    scene
        .run("debug give greatsword \n wield greatsword \n debug set player.stamina 0 \n attack e");
    assert!(scene.game.turn() >= 2, "the blow was not slow");
    assert_eq!(scene.all("living_branch").len(), 1);
    assert_eq!(scene.player().deaths, 0);
}
