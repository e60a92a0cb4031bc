//! Locks, keys and trips.

use super::trials::{blows, logs};
use crate::scene::{Scene, build, content_with, drawn, named, scene};

/// A map whose `=` is a locked gate to each of `to`.
pub fn gated(to: &[&str], grid: &str) -> String {
    let to: Vec<String> = to.iter().map(|map| format!("(map: \"{map}\")")).collect();
    drawn(&format!(
        "(legend: {{'=': (ground: \"gate\",
            capabilities: [Lock(key: \"old_key\"), Gate(to: [{}])])}})
         ---
         {grid}",
        to.join(", ")
    ))
}

/// The player, with a key, on a map that a gate joins to `beyond`.
pub fn two_maps(here: &str, beyond: &str) -> Scene {
    let maps = content_with(&gated(&["beyond"], here)).map("beyond", gated(&["scene"], beyond));
    let mut game = Scene::new(&build(maps), 0);
    game.run("debug give old_key");
    game
}

#[test]
fn a_locked_gate_blocks() {
    let mut game = scene(&gated(&["scene"], "@=."));
    for command in ["move e", "unlock", "travel", "goto 2 0"] {
        game.refused(command);
    }
}

#[test]
fn the_key_unlocks_from_a_tile_away_and_is_kept() {
    let mut game = two_maps("@.=", "@=");
    game.refused("unlock");
    game.run("move e");
    game.refused("travel");
    game.run("unlock");
    assert_eq!((game.state().gates[0].locked, game.carried("old_key")), (false, 1));
}

#[test]
fn the_player_travels_from_on_or_beside_an_open_gate_in_one_turn() {
    for approach in ["wait", "move e"] {
        let mut game = two_maps(".@=", "=.@");
        game.run("unlock \n move w");
        game.refused("travel");
        let events = game.run(&format!("move e \n {approach} \n travel"));
        assert_eq!(named(&events, "travel")[0]["to"], "beyond");
        assert_eq!((game.state().map, game.at(), game.game.turn()), ("beyond", (2, 0), 5));
        assert!(!logs(&events, "no way back"));
    }
}

#[test]
fn the_way_back_has_its_own_lock() {
    let mut game = two_maps("@=", "@=");
    game.run("unlock \n travel");
    game.refused("travel");
    game.run("unlock \n travel \n expect map == scene \n travel \n expect map == beyond");
}

#[test]
fn a_gate_leads_to_any_one_of_its_destinations() {
    let ways = ["one", "two", "three"];
    let start = content_with(&gated(&ways, "@="));
    let content = build(ways.iter().fold(start, |maps, id| maps.map(id, "@")));
    for way in ways {
        let mut game = Scene::new(&content, 0);
        game.run("debug give old_key \n unlock");
        game.refused("travel");
        game.refused("travel burial_ground");
        assert!(logs(&game.run(&format!("travel {way}")), "no way back"));
        assert_eq!(game.state().map, way);
    }
}

#[test]
fn with_the_arrival_tile_taken_the_player_lands_on_the_nearest_safe_one() {
    let mut game = two_maps("@=", "..+@+# \n ###+#=");
    game.run("debug teleport beyond 0 0 \n debug spawn blacksmith 3 0 \n debug teleport scene");
    game.run("unlock \n travel");
    assert_eq!((game.at(), game.player().deaths), ((1, 0), 0));
}

#[test]
fn enemies_never_enter_a_gate() {
    let mut game = two_maps(".@=r", "@=");
    game.run("unlock \n move w \n wait 30");
    assert_eq!(game.places("red_wolf"), [(3, 0)]);
}

#[test]
fn only_the_players_map_runs_and_after_a_trip_the_new_one() {
    let mut game = two_maps("r@=#.t..n.", "=@t");
    game.run("debug god on \n wait 5 \n unlock");
    let left = game.state().actors;
    let trip = game.run("travel");
    assert_eq!((blows(&trip, "red_wolf").len(), blows(&trip, "wandering_undead").len()), (0, 1));
    game.run("wait 50 \n debug teleport scene");
    assert_eq!(game.state().actors, left);
}
