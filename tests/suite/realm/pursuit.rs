//! Who gives chase, and what ends it.

use super::setting::{Setting, grid, overworld};

const ROUND_THE_CORNER: &str = "wait \n move se \n move sw \n move w 7 \n wait 30";

fn hedged(hedge: &str) -> String {
    format!("H......@.. \n {}.. \n ..........", hedge.repeat(8))
}

#[test]
fn breaking_line_of_sight_shakes_off_a_pursuer() {
    let mut game = overworld(&hedged("#")).play();
    game.run(ROUND_THE_CORNER);
    let (x, y) = game.places("chaser")[0];
    assert!(!game.in_battle() && y == 0 && (1..7).contains(&x), "it is at {x} {y}");
}

#[test]
fn the_same_run_behind_low_rocks_does_not() {
    let mut game = overworld(&hedged("o")).play();
    game.run(ROUND_THE_CORNER);
    assert!(game.in_battle());
}

#[test]
fn a_champion_stands_until_approached_and_soon_goes_back_to_its_post() {
    let mut game = overworld("C..@..........").play();
    game.run("wait 5 \n expect actors.0.x == 0 \n move w \n move e 4 \n expect actors.0.x == 5");
    game.run("move e \n wait 9 \n expect actors.0.x == 0 \n expect battle.on == false");
}

#[test]
fn a_champion_that_is_hurt_from_afar_comes_on() {
    let mut game = grid("C......@").play();
    game.run(
        "debug give sure_bow \n debug give long_string \n use long_string \n attack w \n wait 5",
    );
    assert_eq!(game.places("warden"), [(6, 0)]);
}

fn blind(map: &str) -> Setting {
    grid(map).header("dark: true").behaving("Attack, Follow(notice: 7, patience: 0, smell: 2)")
}

#[test]
fn a_blind_hunter_hears_a_step_in_the_dark_and_round_corners_but_not_someone_standing_still() {
    let mut game = blind("@.#... \n ..#.#S \n ....#.").play();
    game.run("debug give test_lamp \n wait 9 \n guard");
    assert_eq!(game.places("subject"), [(5, 1)]);
    assert!(!game.blows(&"move s \n move n \n".repeat(4), "subject").is_empty());
}

#[test]
fn a_blind_hunter_loses_someone_who_stops_unless_it_is_near_enough_to_smell() {
    let mut game = blind("@......S").play();
    game.run("move e \n wait 9 \n expect actors.0.x == 6");
    assert!(!blind("@.S").play().blows("wait 2", "subject").is_empty());
}

#[test]
fn a_seeing_hunter_finds_nobody_in_the_dark_until_a_light_falls_on_it() {
    let mut game = grid("@..H").header("dark: true").play();
    game.run("debug give test_lamp \n wait 5 \n expect actors.0.x == 3 \n wear test_lamp \n expect actors.0.x == 2");
}

#[test]
fn the_scuttler_is_a_blind_hunter_and_faster_than_the_player() {
    let mut game = grid("@....x").header("dark: true").x("actor: \"scuttler\"").play();
    game.run("debug god on \n search \n expect actors.0.x <= 3");
}
