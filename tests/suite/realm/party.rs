//! Hiring henchmen, sharing with them and getting past them.

use super::setting::{HENCHMEN, each, grid};
use crate::scene::Scene;

fn tavern(figures: &str) -> Scene {
    let mut game = grid("@M. \n ... \n ...").play();
    game.set(figures);
    game
}

#[test]
fn a_henchman_costs_300_a_level_less_half_a_percent_for_each_point_of_charisma() {
    for (nth, charisma, wage) in [(1, 0, 300), (1, 20, 270), (2, 20, 810), (4, 100, 1500)] {
        let mut game = tavern(&format!("charisma {charisma}, runes {}", wage - 1));
        game.refused(&format!("hire {nth}"));
        game.run(&format!(
            "debug set player.runes {wage} \n hire {nth} \n expect player.runes == 0"
        ));
        assert_eq!(game.state().party[0].kind, HENCHMEN[nth - 1]);
    }
}

#[test]
fn one_follows_anyone_and_one_more_for_each_20_charisma_up_to_four() {
    let rich = tavern("runes 100000");
    for (charisma, most) in [(0, 1), (19, 1), (20, 2), (40, 3), (59, 3), (60, 4), (100, 4)] {
        let mut game = rich.fork();
        game.run(&format!("debug set player.charisma {charisma} \n repeat {most} hire"));
        assert!(game.refused("hire").contains("charisma"));
    }
}

#[test]
fn one_who_is_dismissed_keeps_their_level_and_asks_for_it() {
    let mut game = tavern("runes 810");
    game.run("hire \n debug give primer \n repeat 2 use primer \n dismiss ann \n wait \n debug kill player");
    assert!(game.state().party.is_empty() && game.all("ann").is_empty());
    game.run("debug set player.runes 540 \n hire \n expect party.0.level == 2 \n expect player.runes == 0");
}

#[test]
fn runes_that_are_found_are_shared_by_level_and_only_once() {
    let mut game = grid("@$.. \n ....").play();
    game.enlist(3);
    game.run("move e \n take \n drop runes \n take");
    let shares: Vec<u32> = game.state().party.iter().map(|it| it.runes).collect();
    assert_eq!((shares, game.carried("runes")), (vec![9, 27, 54], 10));
    game.run("use runes \n debug kill player \n goto runes \n take");
    assert_eq!(game.carried("runes"), 10);
}

#[test]
fn everyone_gains_the_same_exp_whoever_strikes_and_grows_at_a_rest() {
    let mut game = grid("Z@... \n ....g").play();
    game.enlist(2);
    game.run(
        "wait 6 \n expect player.exp == 60 \n expect party.0.exp == 60 \n expect party.1.exp == 60",
    );
    game.run("debug give primer \n use primer \n expect party.0.level == 2 \n expect party.0.max_hp == 200");
    game.run("rest \n expect party.0.max_hp > 200 \n expect party.1.max_hp == 200");
}

#[test]
fn each_order_sets_how_far_a_henchman_goes_for_a_fight() {
    for (order, farthest) in [("passive", 0), ("hold", 2), ("follow", 4), ("charge", 8)] {
        for distance in [2, 4, 8, 9] {
            let mut game = grid("@.........").play();
            game.enlist(1);
            let lines = format!("order {order} \n debug spawn dummy {distance} 0 \n wait 12");
            assert_eq!(
                !game.blows(&lines, "ann").is_empty(),
                distance <= farthest,
                "{order} at {distance}"
            );
        }
    }
}

#[test]
fn the_fallen_are_revived_for_a_price_by_level_which_their_own_purse_goes_toward() {
    let mut game = grid("M@$ \n ...").play();
    game.enlist(2);
    game.refused("revive bob");
    game.run("move e \n take \n move w \n debug kill bob \n debug set player.runes 44 \n rest");
    assert!(game.all("bob").is_empty() && game.state().party[1].hp == 0);
    game.refused("revive bob");
    game.run("debug set player.runes 30 \n revive bob \n expect player.runes == 0 \n expect party.1.runes == 0");
    assert_eq!(game.hp_of("bob"), [200]);
}

#[test]
fn the_fallen_wake_with_the_player() {
    let mut game = grid("@>. \n ...").play();
    game.enlist(2);
    game.run("travel \n debug kill ann \n debug kill player \n expect map == scene");
    assert_eq!([game.hp_of("ann"), game.hp_of("bob")], [[200]; 2]);
}

#[track_caller]
fn assert_all_within(game: &Scene, tiles: i32) {
    let (x, y) = game.at();
    for who in &HENCHMEN[..4] {
        let is_near =
            |&(there, down): &(i32, i32)| (there - x).abs().max((down - y).abs()) <= tiles;
        assert!(
            game.places(who).iter().any(is_near),
            "{who} at {:?}, the player at {x} {y}",
            game.places(who)
        );
    }
}

#[test]
fn four_henchmen_cost_no_step_in_a_corridor_whatever_their_orders() {
    for order in ["follow", "charge", "hold", "passive"] {
        let mut game = grid(&format!("@{}", ".".repeat(30))).play();
        game.enlist(4);
        game.run(&format!("order {order}"));
        for (way, x) in [("e", 30), ("w", 0)] {
            assert_eq!((game.turns(&format!("move {way} 30")), game.at()), (30, (x, 0)), "{order}");
        }
        game.run("order follow \n wait 10");
        assert_all_within(&game, 5);
    }
}

#[test]
fn the_player_can_back_out_of_a_fight_through_the_whole_party() {
    let mut game = grid("....@b").play();
    game.enlist(4);
    game.run("order passive \n move w 4 \n expect player.x == 0");
}

#[test]
fn all_four_follow_through_a_gate_from_wherever_they_are_and_leave_it_open_for_the_way_back() {
    let mut game = grid(&format!("@{}>", ".".repeat(20))).play();
    game.enlist(4);
    game.run("order hold ann \n move e 20 \n travel \n expect map == beyond");
    assert_all_within(&game, 4);
    game.run("move e 6 \n wait 9 \n move w 6 \n travel \n expect map == scene");
    assert_all_within(&game, 4);
}

#[test]
fn those_who_find_no_room_on_the_stairs_come_as_soon_as_there_is_some() {
    let closet =
        "(legend: {'=': (ground: \"gate\", capabilities: [Lock(key: \"old_key\")])})\n---\n@=.....";
    let mut game = grid("@>... \n .....").map("beyond", closet).play();
    game.enlist(4);
    game.run(
        "debug give old_key \n travel \n expect actors.length == 0 \n expect party.length == 4",
    );
    game = game.reloaded();
    game.run("unlock \n move e 6");
    assert_all_within(&game, 6);
}

#[test]
fn all_four_go_down_and_up_the_dungeons_stairs() {
    let content = crate::scene::build(super::setting::stocked());
    for seed in 0..3 {
        let mut game = Scene::new(&content, seed);
        game.enlist(4);
        game.run("debug god on \n debug set player.atk 99 \n debug give sure_sword \n debug teleport cellar_1");
        for level in ["cellar_2", "cellar_1", "town"] {
            game.run(&format!("goto {level} \n travel {level}"));
            let standing = game.state().party.into_iter().filter(|it| it.hp > 0);
            for it in standing {
                assert_eq!(game.all(it.kind).len(), 1, "{} on {level}", it.kind);
            }
        }
        assert!(game.state().party.iter().any(|it| it.hp > 0));
    }
}

#[test]
fn henchmen_walk_around_void_and_hazards() {
    let mut game = grid(
        "..@.!!+!!.....
         ....++!++.....
         ..............",
    )
    .play();
    game.enlist(4);
    game.run("goto 13 0 \n wait 15");
    assert_all_within(&game, 3);
    assert!(game.state().party.iter().all(|it| it.hp == 200));
}

#[test]
fn those_who_cannot_walk_after_the_player_catch_up() {
    let mut game = grid(&format!("....@!!{}", ".".repeat(14))).play();
    game.enlist(4);
    game.run("move e 16 \n wait 10");
    assert_all_within(&game, 5);
    assert!(game.state().party.iter().all(|it| it.hp == 200));
}

#[test]
fn at_a_rest_a_henchman_spends_up_to_half_a_purse_on_each_point_of_def() {
    let mut game = grid("@x. \n Z..").x("item: \"runes\", amount: 8000").play();
    game.enlist(1);
    game.run("move e \n take \n expect party.0.runes == 4000");
    // Two points cost 600 and 1,200. A third, at 1,800, is more than half of what is left.
    game.run("rest \n expect party.0.runes == 2200 \n rest \n expect party.0.runes == 2200");
}

#[test]
fn a_shipped_henchman_guards_against_an_announced_blow() {
    let mut game = Scene::new(&designborne::Content::builtin().unwrap(), 0);
    game.run("debug god on \n debug endless on \n debug teleport town \n goto tavern \n hire 2");
    game.run("debug teleport abandoned_village 36 11");
    let guards = |game: &mut Scene| each(&game.run("wait 6"), "guard", "by").len();
    assert_eq!(guards(&mut game), 0);
    game.run("debug spawn zombie 38 11");
    assert!(guards(&mut game) > 0);
}
