//! What a blow deals, and how often it lands.

use super::setting::{grid, overworld};
use crate::rules::trials::assert_rate;
use crate::scene::Scene;

#[track_caller]
fn assert_lands(mut game: Scene, action: &str, by: &str, percent: f64) {
    let blows = game.blows(&format!("debug god on \n repeat 2500 {action}"), by);
    assert_rate(action, blows.iter().filter(|&&damage| damage > 0).count(), blows.len(), percent);
}

#[test]
fn atk_adds_4_percent_and_strength_half_a_percent_to_melee() {
    let game = grid("@D").armed();
    for (figures, damage) in [
        ("", 100),
        ("atk 5", 120),
        ("strength 60", 120),
        ("strength 0", 90),
        ("atk 5, strength 61", 141),
    ] {
        let mut game = game.fork();
        game.set(figures);
        assert_eq!(game.blows("attack e", "player"), [damage], "{figures}");
    }
}

#[test]
fn atk_counts_for_arrows_and_spells_and_strength_does_not() {
    let mut game = grid("@.D").play();
    game.give("sure_bow, zap_wand");
    game.set("atk 5, strength 100");
    assert_eq!(game.blows("attack e \n use zap_wand", "player"), [120, 120]);
}

#[test]
fn upgrades_are_added_after_every_multiplier_and_before_armour() {
    for (armour, damage) in [(0, 200), (50, 160), (200, 100)] {
        let mut game = grid("@S").subject(&format!("hp: 900, armour: {armour}")).play();
        game.give("sure_sword+2");
        game.set("atk 5");
        assert_eq!(game.blows("skill heave", "player"), [damage]);
    }
}

#[test]
fn ac_weighs_each_piece_by_its_slot() {
    let mut game = grid("@b").play();
    game.run("debug god on");
    let factors = [
        ("head", 10),
        ("body", 10),
        ("arms", 5),
        ("hands", 2),
        ("waist", 2),
        ("legs", 5),
        ("feet", 2),
    ];
    for (slot, factor) in factors {
        let before = game.player().ac;
        game.run(&format!(
            "debug give {slot}_piece \n expect player.ac == {before} \n wear {slot}_piece"
        ));
        assert_eq!(game.player().ac - before, 3 * factor, "{slot}");
    }
    assert_eq!((game.player().ac, game.blows("wait", "brute")), (108, vec![26]));
    game.set("def 4");
    assert_eq!(game.blows("wait", "brute"), [23]);
}

#[test]
fn a_blow_that_lands_deals_at_least_1() {
    let mut game = grid("@b").play();
    game.set("def 100000");
    assert_eq!(game.blows("wait", "brute"), [1]);
}

#[test]
fn four_points_of_dexterity_or_of_the_weapons_own_skill_add_one_to_hit() {
    let bare = grid("@D").play();
    for (weapon, figures, percent) in [
        ("wild_sword", "ranged 100", 50.0),
        ("wild_sword", "melee 40", 60.0),
        ("wild_sword", "melee 40, dexterity 100", 80.0),
        ("wild_bow", "melee 100", 50.0),
        ("wild_bow", "ranged 80", 70.0),
    ] {
        let mut game = bare.fork();
        game.give(weapon);
        game.set(figures);
        assert_lands(game, "attack e", "player", percent);
    }
}

#[test]
fn dexterity_dodges_and_a_shield_or_a_blade_blocks() {
    let bare = grid("@b").play();
    for (kit, figures, action, percent) in [
        ("", "parry 100, shield 100", "guard", 100.0),
        ("", "dexterity 100", "wait", 80.0),
        ("sure_sword", "", "wait", 100.0),
        ("sure_sword", "parry 40", "wait", 90.0),
        ("sure_sword", "", "guard", 70.0),
        ("sure_bow", "parry 100", "guard", 100.0),
        ("board", "", "wait", 80.0),
        ("board+1", "shield 40, speed 100", "wait", 50.0),
        ("board+1", "shield 100", "guard", 25.0),
    ] {
        let mut game = bare.fork();
        game.give(kit);
        game.run("try wear board");
        game.set(figures);
        assert_lands(game, action, "brute", percent);
    }
}

#[test]
fn a_blade_parries_no_shot() {
    let archer = "hp: 9, damage: 1, hit: 100, range: 4, behaviours: [Attack]";
    let mut game = grid("@..S").subject(archer).armed();
    game.set("parry 100");
    assert_lands(game, "wait", "subject", 100.0);
}

#[test]
fn a_guard_spends_a_turn_and_halves_the_blows_of_that_turn_only() {
    let mut game = grid("b@b").play();
    assert_eq!(game.blows("guard \n wait", "brute"), [20, 20, 40, 40]);
    assert_eq!(game.game.turn(), 2);
}

#[test]
fn the_same_blow_deals_the_same_on_the_grid_and_in_a_battle() {
    let subject = "hp: 9000, armour: 50, damage: 37, hit: 100, behaviours: [Attack]";
    let [on_grid, in_battle] = [grid("@S"), overworld("@S")].map(|setting| {
        let mut game = setting.subject(subject).play();
        game.give("sure_sword+1, sure_bow, zap_pot, body_piece, super_damage_rod");
        game.set("atk 3, def 2, strength 45, hp 900");
        let mut events = game.run("wear body_piece \n attack e \n skill heave e \n use zap_pot");
        events.extend(game.run("wield sure_bow \n guard \n use super_damage_rod \n attack e"));
        let blows = |by| crate::rules::trials::blows(&events, by);
        (game.in_battle(), blows("player"), blows("subject"))
    });
    assert_eq!((on_grid.0, &on_grid.1[..]), (false, &[108, 158, 90, 179][..]));
    assert_eq!(on_grid.2, [30, 30, 30, 30, 15, 30, 30]);
    assert_eq!(in_battle, (true, on_grid.1, on_grid.2));
}
