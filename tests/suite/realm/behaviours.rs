//! The leaves of a behaviour tree, and each creature's own way of fighting.

use super::setting::{each, grid};
use crate::rules::trials::{SOME, logs, trials_in};

#[test]
fn attack_shoots_as_far_as_its_range_and_line_of_fire() {
    for (map, shots) in [("@...S", 1), ("@....S", 0), ("@.#.S", 0), ("@.M.S", 0), ("@.D.S", 1)] {
        let archer = "hp: 9, damage: 1, hit: 100, range: 4, behaviours: [Attack]";
        assert_eq!(grid(map).subject(archer).play().blows("wait", "subject").len(), shots, "{map}");
    }
}

#[test]
fn flit_moves_every_turn_and_never_into_the_void() {
    let content = grid("@#+++ \n ##.S+ \n ##+++").behaving("Flit").build();
    // Only two tiles are safe, so it must go back and forth between them.
    for (mut game, _) in trials_in(SOME, content, "") {
        for tile in [(2, 1), (3, 1), (2, 1), (3, 1)] {
            game.run("wait");
            assert_eq!(game.places("subject"), [tile]);
        }
    }
}

#[test]
fn flee_backs_away_until_it_is_cornered() {
    let mut game = grid("@S..").behaving("Flee, Attack").play();
    assert!(game.blows("wait 5", "subject").is_empty() && game.places("subject") == [(3, 0)]);
    assert_eq!(game.blows("move e 2", "subject"), [10]);
}

#[test]
fn potter_strolls_near_its_post_and_stands_for_a_visitor() {
    let yard = "@.......... \n ........... \n ......S.... \n ........... \n ...........";
    let mut game = grid(yard).subject("hp: 9, side: Neutral, behaviours: [Potter(1)]").play();
    let mut stroll = |turns| {
        let tiles = (0..turns).map(|_| (game.run("wait"), game.places("subject")[0]).1);
        tiles.collect::<std::collections::BTreeSet<_>>()
    };
    let tiles = stroll(100);
    assert!(
        tiles.len() > 3 && tiles.iter().all(|(x, y)| (5..=7).contains(x) && (1..=3).contains(y))
    );
    game.run("goto subject");
    let stood = game.places("subject");
    game.run("repeat 30 search");
    assert_eq!(game.places("subject"), stood);
    // It moves on when the player waits, in case it is in the way.
    assert!((0..30).any(|_| (game.run("wait"), game.places("subject")).1 != stood));
}

#[test]
fn guard_halves_the_next_blow_and_waits_for_a_foe_in_reach() {
    let mut game = grid("@.S").behaving("Sequence([Guard, Pause])").armed();
    assert!(each(&game.run("wait 3"), "guard", "by").is_empty());
    assert_eq!(game.blows("move e \n repeat 3 attack e", "player"), [50, 100, 50]);
}

#[test]
fn pause_spends_the_turn() {
    assert!(grid("@S").behaving("Pause, Attack").play().blows("wait 3", "subject").is_empty());
}

#[test]
fn drink_waits_until_it_would_help_and_uses_the_item_up() {
    let subject = "hp: 400, kit: [(item: \"zap_pot\"), (item: \"salve\")], behaviours: [Drink]";
    let mut game = grid("@S").subject(subject).armed();
    let hp = ["wait", "attack e", "attack e", "attack e", "attack e"].map(|command| {
        game.run(command);
        game.hp_of("subject")[0]
    });
    assert_eq!(hp, [400, 300, 400, 300, 200]);
}

#[test]
fn cast_hurls_a_spell_while_its_mp_lasts() {
    let mut game = grid("@...S").subject("hp: 9, mp: 9, behaviours: [Cast(\"zap\")]").play();
    assert_eq!(game.blows("debug god on \n wait 9", "subject"), [100, 100]);
}

#[test]
fn cast_heals_a_hurt_friend_beside_it() {
    let mut game = grid("@bS").behaving("Cast(\"complete_healing\")").armed();
    game.run("attack e \n expect actors.0.hp == 200 \n attack e \n expect actors.0.hp == 300");
}

#[test]
fn skill_is_used_while_its_stamina_lasts() {
    let subject =
        "hp: 9, stamina: 100, damage: 10, hit: 100, behaviours: [Skill(\"heave\"), Attack]";
    assert_eq!(grid("@S").subject(subject).play().blows("wait 3", "subject"), [15, 15, 10]);
}

#[test]
fn summon_calls_up_to_its_cap_and_only_in_the_players_sight() {
    for (map, called) in [("@..S...", 2), ("@#.S...", 0)] {
        let mut game = grid(map).behaving("Summon(creature: \"gnat\", cap: 2)").play();
        game.run("wait 9");
        assert_eq!(game.all("gnat").len(), called);
        game.run("debug kill player \n expect actors.length == 1");
    }
}

#[test]
fn do_spends_the_turn_on_its_effects() {
    let mut game =
        grid("@.S.").behaving("Do([Tell(\"It bursts.\"), Spawn([\"gnat\"]), Vanish])").play();
    assert!(logs(&game.run("wait"), "It bursts."));
    assert_eq!((game.all("subject").len(), game.all("gnat").len(), game.player().exp), (0, 1, 0));
}

#[test]
fn a_new_form_is_as_hurt_as_the_old() {
    let mut game = grid("@S").behaving("Do([Morph(\"brute\")])").armed();
    game.run("attack e");
    assert_eq!((game.all("subject").len(), game.hp_of("brute")), (0, vec![270]));
}

#[test]
fn a_drainer_heals_by_its_share_of_what_it_deals() {
    let subject = "hp: 300, damage: 40, hit: 100, drains: 50, behaviours: [Attack]";
    grid("@S").subject(subject).armed().run("attack e \n expect actors.0.hp == 220");
}

#[test]
fn a_ghost_passes_walls() {
    let subject = "hp: 9, damage: 1, hit: 100, phasing: true,
        behaviours: [Attack, Follow(notice: 9, patience: 9, smell: 9)]";
    assert_eq!(grid("@##S").subject(subject).play().blows("wait 3", "subject"), [1]);
}

#[test]
fn a_landlouse_left_in_peace_buries_its_head_swells_bursts_and_hatches() {
    let mut game = grid("@++..... \n ..+..x.. \n ..+.....").x("actor: \"landlouse\"").play();
    let mut stages = Vec::new();
    for _ in 0..40 {
        game.run("wait");
        stages.push(game.state().actors[0].kind.trim_start_matches("landlouse"));
    }
    stages.dedup();
    assert_eq!(stages[..5], ["", "_buried", "_swollen", "_egg", "_larva"]);
}

#[test]
fn withering_reaches_as_far_as_its_radius() {
    let mut game = grid("@Sxx").x("ground: \"berry_shrub\"").behaving("Do([Wither(1)])").play();
    game.run("wait \n debug kill subject \n move e 2");
    assert!(game.refused("move e").contains("berry shrub"));
}
