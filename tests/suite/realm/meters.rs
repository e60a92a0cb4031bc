//! Energy, stamina, fatigue, food and rest.

use super::setting::{grid, overworld};
use crate::rules::trials::logs;
use crate::scene::Scene;

#[test]
fn energy_falls_with_each_step_on_an_overworld_and_nowhere_else() {
    let mut game = overworld("@.....").play();
    game.run("move e 5 \n wait 50 \n guard \n search \n expect player.energy == 395");
    game.run("debug set player.energy 1 \n move w 5 \n expect player.energy == 0 \n expect player.x == 0");
    grid("@.....").play().run("move e 5 \n expect player.energy == 400");
}

#[test]
fn stamina_returns_1_percent_a_turn_up_to_the_share_of_energy_but_always_to_a_quarter() {
    for (energy, most) in [(400, 200), (300, 150), (40, 50), (0, 50)] {
        let mut game = grid("@").play();
        game.set(&format!("energy {energy}, stamina 10"));
        game.run(&format!(
            "wait 5 \n expect player.stamina == 20 \n wait 100 \n expect player.stamina == {most}"
        ));
    }
}

#[test]
fn empty_stamina_doubles_the_time_of_attacks_until_it_is_back_at_a_quarter() {
    let mut game = grid(".@D").armed();
    game.set("stamina 100");
    assert!(logs(&game.run("skill heave"), "fatigued"));
    assert_eq!((game.turns("attack e"), game.turns("move w \n move e")), (2, 2));
    game.run("wait 19 \n expect player.stamina == 48");
    assert_eq!(game.fork().turns("attack e"), 2);
    game.run("wait \n expect player.fatigued == false");
    assert_eq!(game.turns("attack e"), 1);
}

#[test]
fn fatigue_slows_a_quick_weapon_within_the_same_turn() {
    let mut game = grid("@D").play();
    game.give("quick_sword");
    game.set("stamina 100");
    assert_eq!(game.turns("skill heave \n attack e \n attack e"), 1);
}

fn drained(mut game: Scene) -> Scene {
    game.set("max_hp 900, hp 1, energy 1, max_mp 90, mp 1");
    game
}

/// The share of its first maximum that each of HP, energy and MP has gained, in percent.
fn gains(game: &Scene) -> [u32; 3] {
    let player = game.player();
    [(player.hp, 150), (player.energy, 400), (player.mp, 20)]
        .map(|(now, max)| (now - 1) * 100 / max)
}

#[test]
fn fresh_food_fills_the_meters_of_its_colour_at_a_touch() {
    let mut game = drained(grid("@").play());
    let mut gains_of = |food: &str| {
        game.set("hp 1, energy 1, mp 1");
        game.give(food);
        assert!(game.state().pack.is_empty());
        gains(&game)
    };
    for (foods, meters) in [
        ("red_apple rare_steak", [true, false, false]),
        ("yellow_apple goldenberry", [false, true, false]),
        ("blueberry blue_shrooms", [false, false, true]),
        ("orange_carrot", [true, true, false]),
        ("green_apple", [false, true, true]),
        ("purple_plum", [true, false, true]),
    ] {
        for food in foods.split(' ') {
            assert_eq!(gains_of(food).map(|gain| gain > 0), meters, "{food}");
        }
    }
    assert!(gains_of("rare_steak")[0] > 2 * gains_of("red_apple")[0]);
}

#[test]
fn fresh_food_on_the_ground_is_eaten_by_the_step_onto_it() {
    let mut game = drained(grid("@x").x("item: \"red_apple\"").play());
    game.run(
        "move e \n expect player.hp > 1 \n expect items.length == 0 \n expect pack.length == 0",
    );
}

#[test]
fn stored_food_gives_much_of_one_meter_and_some_of_another() {
    for (food, [much, some, none]) in
        [("jerky", [0, 1, 2]), ("pickles", [1, 2, 0]), ("prunes", [2, 0, 1])]
    {
        let mut game = drained(grid("@").play());
        game.run(&format!("debug give {food} 2 \n expect player.hp == 1 \n use {food}"));
        let gains = gains(&game);
        assert!(
            gains[much] > gains[some] && gains[some] > 0 && gains[none] == 0,
            "{food}: {gains:?}"
        );
        assert_eq!(game.carried(food), 1);
    }
}

#[test]
fn a_meter_that_gains_nothing_is_not_spoken_of() {
    let eater = "hp: 150, kit: [(item: \"biscuit\")], behaviours: [Drink]";
    let mut game = grid("@S").subject(eater).armed();
    let events = game.run("attack e \n debug give biscuit \n use biscuit");
    assert!(logs(&events, "The subject regains 10 HP") && !logs(&events, " 0 "), "{events:?}");
}

#[test]
fn a_rest_at_a_shrine_a_camp_a_bed_or_an_inn_fills_every_meter_and_ends_ailments() {
    for (place, fee) in [
        ("ground: \"shrine\", capabilities: [Shrine()]", 0),
        ("ground: \"campfire\"", 0),
        ("ground: \"bed\"", 0),
        ("actor: \"merchant\"", 15),
    ] {
        let mut game = grid("@.x").x(place).play();
        game.run("debug give poison_dose \n use poison_dose");
        game.set("hp 1, energy 1, stamina 0, mp 1, runes 15");
        game.refused("rest");
        game.run("move e \n rest");
        let it = game.player();
        assert_eq!([it.hp, it.energy, it.stamina, it.mp, it.runes], [150, 400, 200, 20, 15 - fee]);
        assert!(it.statuses.is_empty() && !it.fatigued);
    }
}

#[test]
fn nobody_rests_beside_a_foe_or_at_an_inn_without_the_fee() {
    assert!(grid("Z@b").play().refused("rest").contains("brute"));
    assert!(grid("@M").play().refused("rest").contains("15 runes"));
}
