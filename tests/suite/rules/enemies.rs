//! The figures, loot and behaviours of the seven enemies.

use std::collections::BTreeSet;

use super::trials::{SOME, assert_blow, assert_odds, assert_rate, blows, many, trials};
use crate::scene::{named, scene};

struct Enemy {
    id: &'static str,
    glyph: char,
    hp: u32,
    blow: (u64, f64),
    runes: u32,
    drops: &'static [(&'static str, f64)],
}

const KEY: &str = "old_key";
const VIAL: &str = "healing_vial";
const FLASK: &str = "refreshing_flask";
const BERRY: &str = "bloodberry";

#[rustfmt::skip]
const ENEMIES: [Enemy; 7] = [
    Enemy { id: "wandering_undead", glyph: 't', hp: 100, blow: (30, 50.0), runes: 50, drops: &[(KEY, 25.0), (VIAL, 20.0)] },
    Enemy { id: "hollow_soldier", glyph: '&', hp: 200, blow: (50, 50.0), runes: 100, drops: &[(VIAL, 20.0), (FLASK, 30.0)] },
    Enemy { id: "forest_keeper", glyph: '8', hp: 125, blow: (25, 75.0), runes: 50, drops: &[(VIAL, 20.0)] },
    Enemy { id: "red_wolf", glyph: 'r', hp: 25, blow: (15, 80.0), runes: 25, drops: &[(VIAL, 10.0)] },
    Enemy { id: "abxervyer", glyph: 'Y', hp: 2000, blow: (80, 25.0), runes: 5000, drops: &[] },
    Enemy { id: "eldentree_guardian", glyph: 'e', hp: 250, blow: (50, 80.0), runes: 250, drops: &[(VIAL, 25.0), (FLASK, 15.0)] },
    Enemy { id: "living_branch", glyph: '?', hp: 75, blow: (250, 90.0), runes: 500, drops: &[(BERRY, 50.0)] },
];

#[test]
fn each_enemy_has_its_hp_damage_and_hit_chance() {
    for Enemy { id, glyph, hp, blow: (damage, hit), .. } in ENEMIES {
        let map = format!("@{glyph}");
        let enemy = &scene(&map).all(id)[0];
        assert_eq!((enemy.hp, enemy.max_hp, enemy.hostile), (hp, hp, true), "{id}");
        assert_blow(&map, "wait", id, damage, hit);
    }
}

#[test]
fn each_enemy_leaves_its_runes_and_drops_at_their_rates() {
    for Enemy { id, glyph, runes, drops, .. } in ENEMIES {
        let mut dropped = Vec::new();
        for (game, _) in trials(many(), &format!("@.{glyph}"), &format!("debug kill {id}")) {
            assert_eq!(game.piles().iter().map(|pile| pile.1).sum::<u32>(), runes, "{id}");
            dropped.extend(game.state().items.iter().map(|pile| pile.item));
        }
        for item in [KEY, VIAL, FLASK, BERRY] {
            let rate = drops.iter().find(|drop| drop.0 == item).map_or(0.0, |drop| drop.1);
            let count = dropped.iter().filter(|&&it| it == item).count();
            assert_rate(&format!("{item} from {id}"), count, many() as usize, rate);
        }
    }
}

#[test]
fn drops_are_rolled_apart_and_fall_where_the_enemy_stood() {
    let both = trials(many(), "@..t.", "debug kill wandering_undead").map(|(game, _)| {
        let pile = game.items_at(3, 0);
        assert!(pile.contains(&("runes", 50)));
        pile.contains(&(KEY, 1)) && pile.contains(&(VIAL, 1))
    });
    assert_odds(both, &[(true, 5.0), (false, 95.0)]);
}

#[test]
fn loot_falls_from_void_onto_the_nearest_tile_that_the_player_can_reach() {
    let mut game = scene("@.++++.");
    game.run("debug spawn living_branch 4 0 \n debug kill living_branch");
    assert_eq!(game.piles(), [((1, 0), 500)]);
}

#[test]
fn enemies_attack_neither_each_other_nor_the_living() {
    let events = scene("@#tB&r \n ##?TY8").run("wait 50");
    assert_eq!(named(&events, "attack").len(), 0);
}

#[test]
fn a_wanderer_steps_evenly_to_any_neighbour_that_it_may_enter() {
    let steps = trials(many(), "@#._# \n ##+t. \n ##=.#", "wait");
    let places = steps.map(|(game, _)| game.places("wandering_undead").first().copied());
    assert_odds(places, &[Some((2, 0)), Some((4, 1)), Some((3, 2)), None].map(|it| (it, 25.0)));
}

/// Where an enemy that starts `gap` tiles down a corridor may stand a turn later.
fn first_steps(enemy: &Enemy, gap: usize) -> Vec<i32> {
    let map = format!("@{}{}.", ".".repeat(gap - 1), enemy.glyph);
    let steps = trials(40, &map, "wait").map(|(game, _)| game.all(enemy.id)[0].x);
    steps.collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn followers_notice_the_player_within_4_tiles_and_the_boss_within_8() {
    let [undead, soldier, keeper, wolf, boss, guardian, branch] = &ENEMIES;
    for follower in [keeper, wolf, guardian] {
        assert_eq!((first_steps(follower, 4), first_steps(follower, 5)), (vec![3], vec![4, 6]));
    }
    assert_eq!((first_steps(boss, 8), first_steps(boss, 9)), (vec![7], vec![8, 10]));
    assert_eq!((first_steps(undead, 2), first_steps(soldier, 2)), (vec![1, 3], vec![1, 3]));
    assert_eq!(first_steps(branch, 2), [2]);
}

#[test]
fn a_follower_does_not_notice_through_a_wall() {
    let steps =
        trials(SOME, "@#r. \n .#.# \n ...#", "wait").map(|(game, _)| game.places("red_wolf"));
    assert_eq!(steps.collect::<BTreeSet<_>>(), [vec![(2, 1)], vec![(3, 0)]].into());
}

#[test]
fn a_follower_goes_around_void_unless_it_is_immune() {
    for (game, events) in trials(SOME, "@++r \n .++. \n ....", "wait 5") {
        assert_eq!(game.places("red_wolf"), [(0, 1)]);
        assert_eq!(blows(&events, "red_wolf").len(), 1);
    }
    for (game, _) in trials(SOME, "@++e \n .++. \n ....", "wait 2") {
        assert_eq!(game.places("eldentree_guardian"), [(1, 0)]);
    }
}

#[test]
fn a_follower_goes_around_walls_and_gives_up_after_5_turns_out_of_sight() {
    let map = "@..r............... \n ##################. \n ...................";
    let hide = "wait \n debug teleport scene 0 2";
    let places = |turns: u32| -> BTreeSet<i32> {
        let runs = trials(40, map, &format!("{hide} \n wait {turns}"));
        runs.map(|(game, _)| game.all("red_wolf")[0].x).collect()
    };
    assert_eq!(places(5), [7].into());
    assert_eq!(places(6), [6, 8].into());
}

#[test]
fn a_follower_that_is_hurt_and_cannot_reach_backs_out_of_sight() {
    let map = "____@8... \n ____####. \n ____#....";
    let script = "attack e \n debug teleport scene 0 0 \n wait 3";
    let hurt: Vec<_> =
        trials(40, map, script).filter(|(_, it)| blows(it, "player") == [15]).collect();
    assert!(!hurt.is_empty());
    for (game, _) in hurt {
        assert_eq!(game.places("forest_keeper"), [(8, 1)]);
    }
}

#[test]
fn a_follower_goes_around_someone_who_will_never_move() {
    for blocker in ['?', 'B'] {
        let map = format!("@.{blocker}r \n .##. \n .##. \n ....");
        for (_, events) in trials(20, &map, "wait 8") {
            assert!(!blows(&events, "red_wolf").is_empty(), "behind {blocker}");
        }
    }
}
