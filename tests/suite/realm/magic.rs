//! Spells, wands and power-ups.

use super::setting::grid;

#[test]
fn a_wand_casts_for_mp_in_its_use_time_and_is_not_used_up() {
    let mut game = grid("@....D").play();
    game.give("zap_wand");
    assert_eq!(game.turns("repeat 4 use zap_wand"), 2);
    assert_eq!(
        (game.hp_of("dummy"), game.player().mp, game.carried("zap_wand")),
        (vec![9600], 4, 1)
    );
    game.run("wait 200 \n expect player.mp == 4 \n debug set player.mp 3");
    assert!(game.refused("use zap_wand").contains("4 MP"));
}

#[test]
fn a_spell_needs_a_foe_in_range_and_in_the_line_of_fire() {
    for map in ["@.....D", "@.#.D", "@.M.D", "@.M"] {
        let mut game = grid(map).play();
        game.give("zap_wand, zap_pot");
        game.refused("use zap_wand");
        game.refused("use zap_pot e");
    }
}

#[test]
fn the_four_healings_heal_more_and_more_and_the_last_heals_all() {
    let mut game = grid("@").play();
    let healed = ["light", "minor", "major", "complete"].map(|kind| {
        game.set("max_hp 1000, hp 1, mp 99");
        game.run(&format!("debug give {kind}_healing_rod \n use {kind}_healing_rod"));
        game.player().hp
    });
    assert!(healed[0] > 1 && healed.is_sorted_by(|less, more| less < more) && healed[3] == 1000);
}

#[test]
fn protection_halves_damage_and_super_damage_doubles_it() {
    let mut game = grid("b@D").armed();
    game.give("protection_rod, super_damage_rod");
    game.set("mp 99");
    assert_eq!(game.blows("use protection_rod \n use super_damage_rod", "brute"), [20, 20]);
    assert_eq!(game.blows("attack e", "player"), [200]);
    game.run("debug god on \n wait 200");
    assert_eq!(
        (game.blows("wait", "brute"), game.blows("attack e", "player")),
        (vec![40], vec![100])
    );
}

#[test]
fn speed_doubles_steps_and_blows() {
    let mut game = grid("@....D").armed();
    game.run("debug give speed_rod \n use speed_rod");
    assert_eq!((game.turns("move e 4"), game.turns("repeat 4 attack e")), (2, 2));
}

#[test]
fn a_spreading_attack_takes_in_the_foes_beside_its_target_and_no_friend() {
    let mut game = grid("@DD.D \n .M...").play();
    game.run("debug give burst_rod \n use burst_rod e");
    assert_eq!((game.hp_of("dummy"), game.player().hp), (vec![9900, 9900, 10_000], 150));
}

#[test]
fn a_spreading_blessing_takes_in_the_whole_party() {
    let mut game = grid("@.. \n ...").play();
    game.enlist(2);
    let events = game.run("debug give hymn_rod \n use hymn_rod");
    assert_eq!(super::setting::each(&events, "heal", "who"), ["player", "ann", "bob"]);
}

#[test]
fn a_power_up_casts_for_no_mp_when_stepped_on_and_is_never_carried() {
    let mut game = grid("@x").x("item: \"power_up\"").play();
    game.clutter(10);
    game.run("move e \n expect player.statuses.0 == protection \n expect player.mp == 20");
    game.run("expect no item power_up \n expect items.length == 0");
}

#[test]
fn an_altar_raises_mp_once() {
    let altar = "ground: \"altar\", capabilities: [Touch(effects: [RaiseMaxMp(5), Become(ground: \"spent_altar\")])]";
    let mut game = grid("@x").x(altar).play();
    game.run("move e \n debug kill player \n expect player.max_mp == 25");
    game.refused("move e");
}
