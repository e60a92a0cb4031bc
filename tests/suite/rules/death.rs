//! What a death keeps, and what it puts back.

use super::gates::two_maps;
use super::trials::logs;
use crate::scene::{named, scene};

const DIE: &str = "debug kill player";

#[test]
fn a_death_names_its_cause_and_the_player_wakes_at_the_start() {
    for (beyond, script, cause) in [("@+", "move e", "void"), ("@?", "wait 20", "living branch")] {
        let mut game = two_maps(".@=", beyond);
        let events = game.run(&format!("debug teleport beyond \n {script}"));
        assert!(logs(&events, "YOU DIED"));
        assert!(named(&events, "death")[0]["message"].as_str().unwrap().contains(cause));
        assert_eq!(named(&events, "respawn").len(), 1);
        assert_eq!((game.state().map, game.at(), game.player().deaths), ("scene", (1, 0), 1));
    }
}

#[test]
fn after_a_bloodberry_and_a_death_hp_is_155_of_155() {
    let mut game = scene("@*+");
    game.run("move e \n take \n use bloodberry \n debug set player.stamina 3 \n move e");
    let me = game.player();
    assert_eq!((me.hp, me.max_hp, me.stamina), (155, 155, 200));
}

#[test]
fn everything_carried_is_kept() {
    let mut game = scene("@B");
    game.run("debug endless on \n debug give broadsword \n upgrade broadsword");
    game.run("debug give runes 70 \n debug give healing_vial 2");
    let pack = game.state().pack;
    game.run(DIE);
    assert_eq!((game.state().pack, game.player().weapon), (pack, "broadsword"));
}

#[test]
fn the_wallet_falls_in_one_pile_that_can_be_won_back() {
    let mut game = scene("@..");
    game.run(&format!("debug set player.runes 300 \n move e 2 \n {DIE}"));
    assert_eq!((game.player().runes, game.piles()), (0, vec![((2, 0), 300)]));
    game.run("goto runes \n take \n use runes");
    assert_eq!(game.player().runes, 300);
}

#[test]
fn after_a_fall_into_void_the_pile_lies_on_the_last_safe_tile() {
    let mut game = scene("@... \n ..+.");
    game.run("debug set player.runes 300 \n move e 3 \n move sw");
    assert_eq!(game.piles(), [((3, 0), 300)]);
}

#[test]
fn a_pile_left_in_a_gateway_can_be_won_back() {
    let mut game = two_maps("@=", "@=");
    game.run(&format!("debug set player.runes 300 \n unlock \n move e \n {DIE}"));
    game.run("unlock \n goto runes \n take");
    assert_eq!(game.carried("runes"), 300);
}

#[test]
fn a_second_death_wipes_the_first_pile_and_an_empty_wallet_leaves_none() {
    let mut game = scene("@..");
    game.run(&format!("debug set player.runes 300 \n move e 2 \n {DIE}"));
    game.run(&format!("debug set player.runes 40 \n move e \n {DIE}"));
    assert_eq!(game.piles(), [((1, 0), 40)]);
    game.run(DIE);
    assert_eq!(game.piles(), []);
}

#[test]
fn dropped_runes_vanish_on_every_map_and_other_items_stay() {
    let mut game = two_maps("@=", "@a$#t");
    game.run("debug teleport beyond \n debug kill wandering_undead \n debug give runes 9");
    game.run("debug give bloodberry \n drop runes \n drop bloodberry");
    assert_eq!(game.piles().len(), 3);
    game.run(&format!("debug teleport scene \n {DIE} \n debug teleport beyond"));
    assert_eq!(game.piles(), [((2, 0), 100)]);
    assert_eq!(
        [game.items_at(0, 0), game.items_at(1, 0)],
        [[("bloodberry", 1)], [("healing_vial", 1)]]
    );
}

#[test]
fn spawned_enemies_vanish_on_every_map_and_spawners_start_again() {
    let mut game = two_maps("@#.n..", "@#.m..");
    game.run("wait 200 \n debug teleport beyond \n wait 200");
    assert_eq!(game.state().actors.len(), 3);
    game.run(DIE);
    assert_eq!(game.state().actors.len(), 0);
    game.run("debug teleport beyond");
    assert_eq!(game.state().actors.len(), 0);
    game.run("wait 200");
    assert_eq!(game.state().actors.len(), 3);
}

#[test]
fn the_placed_return_to_their_posts_at_full_health() {
    for (glyph, kind, hp) in [('Y', "abxervyer", 2000), ('e', "eldentree_guardian", 250)] {
        let mut game = two_maps("@=", &format!("@...{glyph}"));
        game.run("debug god on \n debug teleport beyond \n wait 3 \n repeat 12 attack e");
        assert!(game.all(kind)[0].hp < hp && game.places(kind) == [(1, 0)]);
        game.run(&format!("{DIE} \n debug teleport beyond"));
        assert_eq!((game.all(kind)[0].hp, game.places(kind)), (hp, vec![(4, 0)]));
    }
}

#[test]
fn the_defeated_stay_defeated_and_the_bosss_gate_stays_but_locks() {
    let mut game = scene("@Y#t");
    game.run("debug kill abxervyer \n debug kill wandering_undead \n debug give old_key \n unlock");
    game.run(&format!("{DIE} \n expect flag abxervyer_defeated"));
    let state = game.state();
    assert_eq!((state.actors.len(), state.gates[0].locked, state.gates[0].to.len()), (0, true, 2));
}

#[test]
fn every_gate_on_every_map_locks_again() {
    let mut game = two_maps("@=", "@=");
    game.run(&format!("unlock \n travel \n unlock \n {DIE}"));
    assert!(game.state().gates[0].locked);
    game.run("unlock \n travel");
    assert!(game.state().gates[0].locked);
}
