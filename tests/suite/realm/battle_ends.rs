//! Winning, fleeing and losing a battle.

use super::setting::{each, overworld};
use crate::rules::trials::{assert_rate, logs, trials_in};
use crate::scene::Scene;

#[test]
fn winning_gives_exp_and_the_drops_go_to_the_pack() {
    let mut game = overworld("@b").armed();
    assert_eq!(each(&game.run("attack e \n fight"), "battle", "phase"), ["start", "won"]);
    assert_eq!((game.player().exp, game.carried("runes"), game.carried("trinket")), (30, 60, 1));
    assert!(game.state().items.is_empty());
}

#[test]
fn drops_go_to_the_ground_if_the_pack_is_full_and_runes_are_shared() {
    let mut game = overworld(".@b").armed();
    game.enlist(1);
    game.clutter(10);
    game.run("attack e \n fight \n expect party.0.runes == 30 \n expect party.0.exp == 30");
    assert_eq!((game.carried("runes"), game.items_at(1, 0)), (30, vec![("trinket", 1)]));
}

#[test]
fn a_beaten_enemy_stays_as_a_friend_who_talks_and_makes_way_even_after_a_death() {
    let mut game = overworld("@b.").armed();
    game.refused("talk");
    game.run("attack e \n fight \n debug kill player \n wait 5 \n expect player.hp == 150");
    assert!(!game.all("brute")[0].hostile);
    assert!(logs(&game.run("talk"), "I was not myself."));
    game.refused("attack e");
    game.run("move e 2 \n expect player.x == 2 \n expect player.exp == 30");
}

#[test]
fn a_fleeting_enemy_is_gone_and_one_felled_by_the_first_blow_still_brings_its_allies() {
    let mut game = overworld("@S.b").subject("hp: 1, fleeting: true").armed();
    game.run("attack e \n expect battle.foes.0.kind == brute");
    assert!(game.all("subject").is_empty());
}

#[test]
fn fleeing_works_70_times_in_100_and_more_with_speed() {
    let content = overworld("@D").build();
    let seeds = crate::rules::trials::many() / 3;
    for (speed, percent) in [(20, 70.0), (60, 90.0)] {
        let script =
            format!("debug set player.speed {speed} \n debug give sure_sword \n attack e \n flee");
        let fled = trials_in(seeds, content.clone(), &script).filter(|(game, _)| !game.in_battle());
        assert_rate("fled", fled.count(), seeds as usize, percent);
    }
}

#[test]
fn fleeing_wins_nothing_but_four_turns_and_a_boss_mends_in_them() {
    let mut game = overworld("@b").armed();
    let events = game.run("debug set player.speed 100 \n attack e \n flee");
    assert_eq!(each(&events, "battle", "phase"), ["start", "fled"]);
    assert_eq!((game.player().exp, game.hp_of("brute")), (0, vec![200]));
    game.run("wait 4 \n expect battle.on == false \n wait \n expect battle.on == true");
    let mut game = overworld("@K").armed();
    game.run(
        "debug set player.speed 100 \n attack e \n attack \n expect actors.0.hp == 900 \n flee",
    );
    assert_eq!(game.hp_of("tyrant"), [1000]);
}

#[test]
fn a_lost_battle_is_a_death() {
    let mut game = overworld("@.b").armed();
    game.set("runes 70, hp 80");
    let events = game.run("move e \n attack");
    assert_eq!(each(&events, "battle", "phase"), ["start", "lost"]);
    assert_eq!((game.player().deaths, game.at(), game.piles()), (1, (0, 0), vec![((1, 0), 70)]));
    assert_eq!((game.in_battle(), game.hp_of("brute")), (false, vec![300]));
}

/// The player has fallen to a spell that strikes the whole party, and Ann stands with 100 HP.
fn with_the_player_down(more: &str, is_permanent: bool) -> Scene {
    let subject =
        format!("hp: 150, behaviours: [If(when: InBattle, then: [Cast(\"burst\")])], {more}");
    let mut game = overworld(".@S").subject(&subject).armed();
    if is_permanent {
        game.game = game.game.with_permadeath();
    }
    game.enlist(1);
    assert!(logs(&game.run("debug set player.hp 50 \n attack e \n wait"), "The others fight on"));
    assert_eq!((game.player().hp, game.state().battle.acting), (0, "ann"));
    game
}

#[test]
fn a_battle_is_lost_only_when_the_whole_party_is_down() {
    let mut game = with_the_player_down("", false).reloaded();
    game.run("debug give salve");
    game.refused("use salve player");
    assert_eq!(each(&game.run("wait"), "battle", "phase"), ["lost"]);
    assert_eq!((game.player().deaths, game.hp_of("ann")), (1, vec![200]));
}

#[test]
fn a_player_who_was_down_gets_up_from_a_victory_with_1_hp_and_every_reward() {
    let mut game = with_the_player_down("exp: 40, on_defeat: [RaiseMaxMp(5)]", true);
    game.run("debug give zap_pot \n use zap_pot");
    let player = game.player();
    assert_eq!((player.hp, player.deaths, player.exp, player.max_mp), (1, 0, 40, 25));
    assert!(!game.game.is_over() && !game.in_battle());
}

#[test]
fn under_permadeath_a_lost_battle_is_game_over() {
    let mut game = with_the_player_down("", true);
    assert!(logs(&game.run("wait"), "GAME OVER"));
    assert!(game.reloaded().refused("wait").contains("over"));
}

#[test]
fn a_defeat_that_takes_the_player_elsewhere_does_so_when_the_battle_ends() {
    let mut game =
        overworld("@S.b").subject("hp: 1, on_defeat: [Teleport(map: \"beyond\")]").armed();
    game.run("attack e \n expect map == scene");
    game.reloaded().run("fight \n expect map == beyond");
}

#[test]
fn a_question_that_a_defeat_asks_can_be_answered_while_the_battle_goes_on() {
    let mut game =
        overworld("@S.b").subject("hp: 1, on_defeat: [Say(\"merchant\", \"offer\")]").armed();
    game.run("attack e \n choose 1 \n expect flag restocked \n expect battle.on == true");
}
