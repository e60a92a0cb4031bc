//! Sun and rain under the Watcher.

use designborne::Content;

use super::trials::{assert_blow, assert_rate, many, trials};
use crate::scene::{Scene, build, named, scene};

fn under_his_sky(grid: &str) -> String {
    format!("(weather: \"watchers_moods\") \n --- \n {grid}")
}

#[test]
fn sun_comes_first_and_the_weather_changes_every_3_turns() {
    let mut game = scene(&under_his_sky("@"));
    for turn in 0..14 {
        assert_eq!(game.state().weather, ["sunny", "rainy"][turn / 3 % 2], "turn {turn}");
        assert_eq!(named(&game.run("wait"), "weather").len(), usize::from(turn % 3 == 2));
    }
}

#[test]
fn only_the_woods_and_the_glade_have_weather_and_only_while_he_lives() {
    let mut game = Scene::new(&build(Content::builder()), 0);
    let maps = [
        "abandoned_village",
        "burial_ground",
        "ancient_woods",
        "overgrown_sanctuary",
        "watchers_glade",
    ];
    let skies = |game: &mut Scene| {
        maps.map(|map| {
            game.run(&format!("debug teleport {map}"));
            game.state().weather
        })
    };
    assert_eq!(skies(&mut game), ["clear", "clear", "sunny", "clear", "sunny"]);
    assert_eq!(named(&game.run("debug kill abxervyer"), "weather")[0]["now"], "clear");
    assert_eq!(skies(&mut game), ["clear"; 5]);
}

#[test]
fn sun_brings_keepers_and_rain_brings_wolves() {
    // A pen gives each spawner room, and a death empties it without turning the weather back.
    let map = under_his_sky("@#.h.#.m.");
    let skies = [
        ("", "sunny", 30.0, 30.0),
        ("wait 3 \n debug kill player", "rainy", 15.0, 45.0),
        ("debug flag abxervyer_defeated", "clear", 15.0, 30.0),
    ];
    for (script, sky, keepers, wolves) in skies {
        let mut events = Vec::new();
        for (mut game, _) in trials(many(), &map, script) {
            assert_eq!(game.state().weather, sky);
            events.extend(game.run("wait"));
        }
        for (kind, rate) in [("forest_keeper", keepers), ("red_wolf", wolves)] {
            let count = named(&events, "spawn").iter().filter(|it| it["kind"] == kind).count();
            assert_rate(&format!("{kind} when {sky}"), count, many() as usize, rate);
        }
    }
}

#[test]
fn wolves_deal_45_in_the_sun_alone() {
    let map = under_his_sky("@r");
    assert_blow(&map, "wait 3", "red_wolf", 45, 80.0);
    assert_blow(&map, "wait 4", "red_wolf", 15, 80.0);
    assert_blow(&map, "debug flag abxervyer_defeated \n wait", "red_wolf", 15, 80.0);
}

#[test]
fn keepers_alone_heal_10_a_turn_in_the_rain_up_to_their_maximum() {
    let mut game = scene(&under_his_sky("&@8"));
    game.run("debug god on \n debug give great_knife");
    for (kind, max) in [("hollow_soldier", 200), ("forest_keeper", 125)] {
        while game.all(kind)[0].hp == max {
            game.run(&format!("attack {kind}"));
        }
    }
    for _ in 0..24 {
        let before = game.all("forest_keeper")[0].hp;
        let sky = game.state().weather;
        game.run("wait");
        let healed = if sky == "rainy" { 125.min(before + 10) } else { before };
        assert_eq!(game.all("forest_keeper")[0].hp, healed);
    }
    assert_eq!((game.all("forest_keeper")[0].hp, game.all("hollow_soldier")[0].hp), (125, 125));
}
