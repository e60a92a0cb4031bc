//! Prices by charisma, upgrades and the temple.

use super::setting::{each, grid};
use crate::scene::Scene;

fn at_the_counter() -> Scene {
    let mut game = grid("@M \n ..").play();
    game.set("runes 100000");
    game
}

#[test]
fn a_shop_sells_at_twice_the_value_and_buys_at_half_and_charisma_narrows_the_gap() {
    let mut game = at_the_counter();
    for (charisma, asked, bid) in
        [(0, 2000, 500), (20, 1800, 550), (55, 1450, 638), (100, 1000, 750)]
    {
        game.set(&format!("charisma {charisma}"));
        assert_eq!(each(&game.run("buy trinket \n sell trinket"), "trade", "runes"), [-asked, bid]);
    }
}

#[test]
fn charisma_that_is_worn_counts_up_to_100() {
    let mut game = at_the_counter();
    game.set("charisma 90");
    let events = game.run("debug give magic_hat \n wear magic_hat \n buy trinket \n sell trinket");
    assert_eq!(each(&events, "trade", "runes"), [-1000, 750]);
}

#[test]
fn the_blacksmith_and_the_traveller_take_no_notice_of_charisma() {
    let mut game = grid("B@T").play();
    game.set("runes 1000, charisma 100");
    let events = game.run("debug give broadsword \n upgrade broadsword \n sell broadsword");
    assert_eq!(each(&events, "trade", "runes"), [-1000, 100]);
}

#[test]
fn a_shop_sells_only_what_is_on_its_shelves_today_and_buys_no_quest_item() {
    let mut game = at_the_counter();
    game.give("writ 2, anvil");
    for command in ["buy board", "buy head_piece", "sell writ", "sell anvil"] {
        game.refused(command);
    }
    game.run("debug flag restocked \n buy board \n debug set player.runes 1799");
    game.refused("buy trinket");
}

#[test]
fn each_upgrade_costs_more_than_the_last_and_adds_nothing_to_the_bid() {
    let mut game = at_the_counter();
    let events = game.run("buy sure_sword \n repeat 3 upgrade sure_sword \n sell sure_sword");
    assert_eq!(each(&events, "trade", "runes"), [-180, -90, -180, -270, 55]);
}

#[test]
fn armour_and_shields_are_upgraded_up_to_their_limit() {
    let mut game = at_the_counter();
    game.run("debug give legs_piece \n wear legs_piece \n repeat 2 upgrade legs_piece");
    game.run("expect player.ac == 25 \n debug give board \n upgrade board");
    game.refused("upgrade legs_piece");
    game.refused("upgrade board");
}

#[test]
fn the_temple_heals_and_cures_for_its_price() {
    let mut game = at_the_counter();
    game.run("debug give sick_dose \n use sick_dose");
    game.set("hp 1, runes 90");
    game.run("pray purify \n pray complete_healing");
    let player = game.player();
    assert_eq!((player.hp, player.statuses.len(), player.runes, player.mp), (150, 0, 0, 20));
    game.refused("pray purify");
    game.refused("pray speed");
}
