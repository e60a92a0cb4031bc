//! How often, where and how many creatures spawn.

use std::collections::BTreeSet;

use designborne::Content;

use super::trials::{assert_odds, assert_rate, many, tile, trials, trials_in};
use crate::scene::{build, named, scene};

/// A map on which `S` spawns at every roll.
fn spawning(creature: &str, ground: &str, cap: u32, grid: &str) -> String {
    format!(
        "(legend: {{'S': (ground: \"{ground}\",
            capabilities: [Spawner(creature: \"{creature}\", chance: 100, cap: {cap})])}})
         ---
         {grid}"
    )
}

#[test]
fn bare_glyphs_spawn_at_their_plain_rates() {
    let events: Vec<_> = trials(many(), "@#n#h#m", "wait").flat_map(|(_, events)| events).collect();
    for (kind, rate) in [("wandering_undead", 25.0), ("forest_keeper", 15.0), ("red_wolf", 30.0)] {
        let count = named(&events, "spawn").iter().filter(|it| it["kind"] == kind).count();
        assert_rate(kind, count, many() as usize, rate);
    }
}

#[test]
fn each_map_of_the_road_spawns_at_its_rates() {
    let seeds = many() / 3;
    let woods = [("forest_keeper", 15.0), ("red_wolf", 30.0)];
    let sanctuary =
        [("hollow_soldier", 10.0), ("eldentree_guardian", 20.0), ("living_branch", 90.0)];
    let maps: [(&str, &[(&str, f64)]); 5] = [
        ("abandoned_village", &[("wandering_undead", 25.0)]),
        ("burial_ground", &[("hollow_soldier", 10.0)]),
        ("ancient_woods", &woods),
        ("watchers_glade", &woods),
        ("overgrown_sanctuary", &sanctuary),
    ];
    for (map, rates) in maps {
        let content = build(Content::builder().start(map));
        let first_turns = trials_in(seeds, content, "debug flag abxervyer_defeated \n wait");
        let events: Vec<_> = first_turns.flat_map(|(_, events)| events).collect();
        for &(kind, rate) in rates {
            // Every first spawn appears on its spawner, so the tiles count the spawners.
            let spawns = named(&events, "spawn").into_iter().filter(|it| it["kind"] == kind);
            let tiles: Vec<_> = spawns.map(tile).collect();
            let spawners = tiles.iter().collect::<BTreeSet<_>>().len();
            assert_rate(&format!("{kind} in {map}"), tiles.len(), spawners * seeds as usize, rate);
            assert!(map != "watchers_glade" || spawners == 1, "{spawners} spawners of {kind}");
        }
    }
}

#[test]
fn a_spawner_keeps_three_of_its_own_alive_unless_told_otherwise() {
    let mut game = scene("@#..n..#..n.. \n ##.....#.....");
    game.run("wait 400");
    assert_eq!(game.all("wandering_undead").len(), 6);
}

#[test]
fn a_spawner_rolls_once_a_turn_up_to_its_cap_and_replaces_the_fallen() {
    let mut game = scene(&spawning("living_branch", "bush", 5, "@#... \n ##.S. \n ##..."));
    for count in [1, 2, 3, 4, 5, 5, 5] {
        game.run("wait");
        assert_eq!(game.all("living_branch").len(), count);
    }
    assert_eq!(named(&game.run("debug kill living_branch \n wait 5"), "spawn").len(), 1);
}

#[test]
fn a_spawn_appears_on_the_spawner_or_else_on_a_random_free_neighbour() {
    let map = spawning("living_branch", "bush", 2, "@#._# \n ###S+ \n ##._B");
    let places = trials(many(), &map, "wait 2").map(|(game, _)| game.places("living_branch"));
    assert_odds(places, &[(2, 0), (4, 1), (2, 2)].map(|tile| (vec![(3, 1), tile], 100.0 / 3.0)));
}

#[test]
fn loot_on_a_spawner_moves_the_spawn_aside() {
    let mut game = scene(&spawning("living_branch", "bush", 1, "@__S."));
    game.run("wait \n debug kill living_branch \n wait");
    assert_eq!(game.places("living_branch"), [(4, 0)]);
}

#[test]
fn with_only_void_floor_and_wall_around_nothing_mortal_spawns() {
    let mut game = scene(&spawning("red_wolf", "bush", 3, "#_+ \n @S+ \n #_#"));
    game.run("debug teleport scene 1 1 \n debug spawn blacksmith 0 1");
    assert_eq!(named(&game.run("wait 30"), "spawn").len(), 0);
}

#[test]
fn a_living_branch_spawns_on_void_unharmed() {
    let mut game = scene(&spawning("living_branch", "void", 2, "@#S+"));
    game.run("wait 10");
    assert_eq!(game.places("living_branch"), [(2, 0), (3, 0)]);
    assert!(game.all("living_branch").iter().all(|branch| branch.hp == 75));
}
