//! How a battle begins, and how it is fought.

use super::setting::{each, grid, overworld};
use crate::rules::trials::{SOME, trials_in};
use crate::scene::Scene;

fn foes(game: &Scene) -> Vec<&'static str> {
    game.state().battle.foes.iter().map(|foe| foe.kind).collect()
}

#[test]
fn the_first_blow_by_either_side_opens_a_battle_on_an_overworld_only() {
    for opening in
        ["attack e", "move e", "wait", "skill heave", "debug give zap_pot \n use zap_pot"]
    {
        let mut game = overworld("@b").armed();
        assert_eq!(each(&game.run(opening), "battle", "phase"), ["start"], "{opening}");
        assert_eq!(foes(&game), ["brute"]);
        assert!(each(&grid("@b").armed().run(opening), "battle", "phase").is_empty());
    }
}

#[test]
fn whoever_opens_it_the_two_sides_then_take_turns() {
    for (opening, first) in [("attack e", "player"), ("wait", "brute")] {
        let mut game = overworld("@b").armed();
        let events = game.run(&format!("{opening} \n attack"));
        let order = each(&events, "attack", "by");
        assert!(order[0] == first && order.windows(2).all(|it| it[0] != it[1]) && order.len() > 2);
    }
}

#[test]
fn a_miss_opens_nothing() {
    let outcomes = trials_in(SOME, overworld("@D").build(), "debug give wild_sword \n attack e");
    let opened = outcomes.filter(|(game, _)| {
        assert_eq!(game.in_battle(), game.hp_of("dummy") != [10_000]);
        game.in_battle()
    });
    assert!((1..SOME as usize).contains(&opened.count()));
}

#[test]
fn a_shot_from_a_distance_opens_it_and_then_everyone_is_in_reach() {
    let archer = "hp: 300, damage: 10, hit: 100, range: 5, behaviours: [Attack]";
    let mut game = overworld("@.++.S").subject(archer).armed();
    game.run("wait \n expect battle.on == true");
    assert_eq!(game.blows("attack", "player"), [100]);
}

#[test]
fn an_enemy_that_hurts_itself_opens_nothing() {
    let mut game = overworld("@..S").behaving("Do([Harm(1)])").play();
    game.run("wait 3 \n expect actors.0.hp == 997 \n expect battle.on == false");
}

#[test]
fn a_champion_opens_it_by_touch_whatever_its_tricks() {
    for tricks in ["Attack", "WindUp(damage: 200, text: \"It rears.\")", "Guard", "Cast(\"zap\")"] {
        let subject = format!("hp: 9, champion: true, range: 5, behaviours: [{tricks}]");
        let mut game = overworld("@.S").subject(&subject).play();
        game.run("wait 3 \n expect battle.on == false \n move e");
        assert!(game.in_battle() && game.player().hp == 150, "{tricks}");
    }
}

#[test]
fn a_boss_waits_to_be_challenged() {
    let mut game = overworld("@.K").armed();
    game.run("wait 5 \n move e \n wait 5 \n expect battle.on == false \n attack e");
    assert_eq!(
        (foes(&game), game.hp_of("tyrant"), game.player().hp),
        (vec!["tyrant"], vec![1000], 150)
    );
}

#[test]
fn up_to_three_allies_join_from_within_four_tiles_but_no_boss_or_champion() {
    for (map, count) in [("@Dbbbb", 4), ("@D...bb", 2), ("@D.KC", 1)] {
        let mut game = overworld(map).armed();
        game.run("attack e");
        assert_eq!(foes(&game).len(), count, "{map}");
    }
}

#[test]
fn the_rest_of_the_world_waits_and_nobody_walks() {
    let mut game = overworld(".@D....H").armed();
    game.run("attack e \n wait 9");
    assert_eq!(game.places("chaser"), [(7, 0)]);
    for command in ["move w", "take", "rest", "search", "talk", "drop sure_sword", "travel"] {
        assert!(game.refused(command).contains("middle of a battle"), "{command}");
    }
    assert!(overworld("@").play().refused("flee").contains("no battle"));
}

#[test]
fn speed_sets_the_order_of_turns() {
    for (time, speed, blows) in [(100, 20, 20), (50, 20, 40), (200, 20, 10), (100, 100, 14)] {
        let subject = format!("hp: 9000, damage: 1, hit: 100, time: {time}, behaviours: [Attack]");
        let mut game = overworld("@S").subject(&subject).armed();
        game.run(&format!("debug set player.speed {speed} \n attack e"));
        assert_eq!(
            game.blows("repeat 20 attack", "subject").len(),
            blows,
            "{time} against {speed}"
        );
    }
}

#[test]
fn the_player_commands_each_of_the_party_in_turn() {
    let mut game = overworld("..@D").armed();
    game.enlist(2);
    game.run("debug give zap_wand \n debug give zap_pot \n attack e");
    for (who, command, damage) in [
        ("ann", "attack", 30),
        ("bob", "skill heave", 150),
        ("player", "attack", 100),
        ("ann", "use zap_wand", 100),
        ("bob", "use zap_pot", 100),
    ] {
        assert_eq!(game.state().battle.acting, who);
        assert_eq!(game.blows(command, who), [damage], "{who}: {command}");
    }
    let player = game.player();
    assert_eq!((player.mp, player.stamina, game.carried("zap_pot")), (20, 200, 0));
}

#[test]
fn a_target_is_named_or_else_it_is_the_weakest() {
    let mut game = overworld("@Db").armed();
    game.run("debug god on \n attack e \n attack \n attack dummy \n attack 2 0");
    assert_eq!((game.hp_of("dummy"), game.hp_of("brute")), (vec![9800], vec![100]));
}

#[test]
fn a_guard_holds_until_the_fighters_next_turn() {
    let mut game = overworld("@b").play();
    assert_eq!(game.blows("wait \n guard \n wait", "brute"), [40, 20, 40]);
}

#[test]
fn an_announced_blow_waits_for_an_answer_in_a_battle_too() {
    let mut game = overworld("@K").play();
    assert_eq!(game.blows("attack e \n wait \n wait", "tyrant"), [10]);
    assert!(game.state().battle.foes[0].winding_up);
    assert_eq!(game.blows("guard", "tyrant"), [15]);
}

#[test]
fn nobody_is_healed_above_what_they_began_with_and_wounds_are_carried_out() {
    let mut game = overworld("@b").armed();
    game.run("debug set player.hp 120 \n debug give salve 2 \n attack e");
    assert_eq!(each(&game.run("use salve"), "heal", "amount"), [40]);
    game.run("fight \n expect player.hp == 40 \n use salve \n expect player.hp == 150");
}

#[test]
fn the_blow_that_opens_a_battle_cannot_be_healed_in_it() {
    let mut game = overworld("@b").play();
    let events = game.run("debug give salve \n wait \n wait \n use salve");
    assert_eq!(each(&events, "heal", "amount"), [40]);
    let mut game =
        overworld("@S").subject("hp: 300, behaviours: [Cast(\"complete_healing\")]").armed();
    game.run("attack e \n attack");
    assert_eq!(game.hp_of("subject"), [200]);
}

#[test]
fn enemies_guard_cast_use_items_and_summon_in_a_battle() {
    let subject = "hp: 300, kit: [(item: \"salve\")], behaviours: [If(when: InBattle, then: [
        Sequence([Guard, Cast(\"zap\"), Drink, Summon(creature: \"gnat\", cap: 1)])])]";
    let mut game = overworld("@S.").subject(subject).armed();
    assert_eq!(game.blows("attack e \n attack", "player"), [100, 50]);
    assert_eq!(game.player().hp, 50);
    assert_eq!(each(&game.run("attack"), "heal", "amount"), [150]);
    game.run("wait");
    assert_eq!(foes(&game), ["subject", "gnat"]);
}

#[test]
fn a_phase_comes_once_and_what_it_brings_joins_the_battle() {
    let subject = "hp: 500, phases: [(under: 70, effects: [Spawn([\"gnat\"])])]";
    let mut game = overworld("@S..").subject(subject).armed();
    game.run("attack e \n expect battle.foes.length == 1 \n repeat 2 attack subject");
    assert_eq!(foes(&game), ["subject", "gnat"]);
}

#[test]
fn a_game_saved_in_the_middle_of_a_battle_resumes_there() {
    let mut game = overworld("..@Kb").armed();
    game.enlist(2);
    game.run(
        "debug set player.hp 900 \n debug give salve \n debug give poison_dose \n use poison_dose",
    );
    game.run("try attack e \n repeat 4 guard");
    let mut resumed = game.reloaded();
    assert!(resumed.in_battle() && resumed.state() == game.state());
    let rest = "use salve player \n fight";
    assert_eq!(resumed.run(rest), game.run(rest));
    assert_eq!(resumed.game.hash(), game.game.hash());
}

#[test]
fn a_henchman_casts_a_spell_of_their_own_and_nobody_else_can() {
    let mut game = overworld("M@..D \n .....").armed();
    game.run("debug endless on \n hire 4 \n goto dummy \n attack dummy");
    while game.state().battle.acting != "dot" {
        assert!(game.refused("cast minor_healing").contains("takes a wand"));
        game.run("guard");
    }
    assert!(game.refused("cast zap").contains("takes a wand"));
    game.run("debug set player.hp 1");
    assert_eq!(each(&game.run("cast minor_healing player"), "cast", "by"), ["dot"]);
    assert!(game.state().player.hp > 1);
}
