//! EXP, levels, training and practice.

use std::collections::BTreeSet;

use super::setting::grid;
use crate::rules::trials::{assert_odds, trials_in};

const A_LEVEL: &str = "debug give primer \n repeat 2 use primer";

#[test]
fn the_next_level_costs_the_level_times_100_exp() {
    let mut game = grid("@").play();
    game.give("primer");
    for (level, cost) in [(1, 100), (2, 200), (7, 700), (99, 9900)] {
        game.set(&format!("level {level}, exp {}", cost - 51));
        game.run("use primer");
        assert_eq!((game.player().level, game.player().exp), (level, cost - 1));
        game.set(&format!("exp {}", cost - 50));
        game.run("use primer");
        assert_eq!(game.player().level, level + 1);
    }
    game.set("exp 99999");
    game.run("use primer \n expect player.level == 100");
}

#[test]
fn a_kill_gives_its_fixed_exp_and_a_level_zeroes_what_is_over() {
    let mut game = grid("g@g").armed();
    game.run("attack w \n expect player.exp == 60 \n attack e");
    assert_eq!((game.player().level, game.player().exp), (2, 0));
}

#[test]
fn what_a_level_brings_waits_for_a_rest_and_outlasts_a_death() {
    let mut game = grid("@Z").play();
    game.run(&format!("{A_LEVEL} \n repeat 5 use primer \n debug kill player"));
    let player = game.player();
    assert_eq!((player.level, player.exp, player.gain_waiting), (3, 50, true));
    assert_eq!((player.max_hp, player.training, player.choices), (150, 0, 0));
    assert!(game.refused("level hp").contains("Rest first"));
    game.run("rest \n debug kill player");
    let player = game.player();
    assert_eq!((player.training, player.choices, player.gain_waiting), (12 + 13, 2, false));
    assert_eq!(player.max_mp, 20);
}

#[test]
fn a_level_brings_a_fifth_of_a_roll_from_10_to_constitution_in_hp() {
    let content = grid("@Z").build();
    let gains = |count, constitution: u32| {
        let script = format!("debug set player.constitution {constitution} \n {A_LEVEL} \n rest");
        trials_in(count, content.clone(), &script).map(|(game, _)| game.player().max_hp - 150)
    };
    assert_odds(gains(2000, 20), &[(2, 300.0 / 11.0), (3, 500.0 / 11.0), (4, 300.0 / 11.0)]);
    assert_eq!(gains(300, 100).collect::<BTreeSet<_>>(), (2..=20).collect());
    assert!(gains(20, 0).all(|gain| gain == 2));
}

#[test]
fn each_level_has_one_choice_of_four() {
    let mut game = grid("b@D").armed();
    game.set("choices 4");
    game.run("level hp \n level en \n level atk \n level def");
    let player = game.player();
    assert_eq!((player.max_hp, player.max_energy, player.max_stamina), (165, 420, 220));
    assert_eq!(game.fork().blows("attack e", "player"), [104]);
    assert_eq!(game.blows("wait", "brute"), [38]);
    game.refused("level atk");
}

#[test]
fn nothing_raises_the_players_hp_past_1000() {
    let mut game = grid("M@Z").play();
    game.set("max_hp 999, choices 1, training 9");
    game.give("bloodberry, magic_hat");
    let by_level = format!("{A_LEVEL} \n rest");
    for way in ["level hp", "train hp", "use bloodberry", "wear magic_hat", &by_level] {
        let mut game = game.fork();
        game.run(way);
        assert_eq!(game.player().max_hp, 1000, "{way}");
    }
    game.run("train hp");
    game.refused("train hp");
    game.refused("level hp");
}

#[test]
fn a_monster_grows_with_its_map_up_to_10000_hp() {
    let subject =
        "hp: 4000, damage: 10, hit: 100, behaviours: [Attack], levels: (1, 30), growth: 10";
    for (level, hp, damage) in [(1, 4000, 10), (6, 6000, 15), (21, 10_000, 30), (90, 10_000, 39)] {
        let mut game = grid("@S").header(&format!("level: {level}")).subject(subject).play();
        assert_eq!(
            (game.hp_of("subject"), game.blows("wait", "subject")),
            (vec![hp], vec![damage])
        );
    }
}

#[test]
fn stats_start_at_20_and_skills_at_0() {
    let it = grid("@").play().player();
    assert_eq!([it.strength, it.dexterity, it.speed, it.constitution, it.charisma], [20; 5]);
    assert_eq!([it.melee, it.ranged, it.parry, it.shield], [0; 4]);
}

#[test]
fn a_stat_point_costs_a_tenth_of_the_stat_and_at_least_1() {
    let mut game = grid("@M").play();
    for (stat, cost) in [(0, 1), (14, 1), (20, 2), (25, 3), (60, 6), (99, 10)] {
        game.set(&format!("speed {stat}, training {}", cost - 1));
        game.refused("train speed");
        game.set(&format!("training {cost}"));
        game.run("train speed");
        assert_eq!((game.player().speed, game.player().training), (stat + 1, 0));
    }
    game.set("training 30");
    game.refused("train speed");
    game.run("train strength 10");
    assert_eq!((game.player().strength, game.player().training), (30, 30 - 5 * 2 - 5 * 3));
}

#[test]
fn a_skill_point_costs_1_and_so_does_a_hit_point_with_a_bonus_for_constitution() {
    let mut game = grid("@M").play();
    game.set("level 10, training 100, parry 90");
    game.run("train parry 10 \n expect player.parry == 100 \n expect player.training == 90");
    for (constitution, hp) in [(5, 10), (20, 10), (40, 20), (100, 50)] {
        game.set(&format!("constitution {constitution}, max_hp 150, training 10"));
        game.run("train hp 10");
        assert_eq!((game.player().max_hp, game.player().training), (150 + hp, 0));
    }
}

#[test]
fn training_takes_a_trainer() {
    let mut game = grid("@.M").play();
    game.set("training 9");
    assert!(game.refused("train melee").contains("Nobody in reach trains"));
}

#[test]
fn each_skill_rises_with_its_own_use_at_the_next_rest() {
    for (kit, action, skills) in [
        ("sure_sword", "attack e", [1, 0, 0, 0]),
        ("sure_bow", "attack e", [0, 1, 0, 0]),
        ("sure_sword", "wait", [0, 0, 1, 0]),
        ("board \n wear board", "wait", [0, 0, 0, 1]),
    ] {
        let mut game = grid("Z@.").play();
        let foe = if action == "wait" { "brute" } else { "dummy" };
        game.run(&format!("debug god on \n debug give {kit} \n debug spawn {foe} 2 0"));
        game.run(&format!("repeat 9 {action}"));
        game.run(&format!("expect player.gain_waiting == false \n {action}"));
        let it = game.player();
        assert_eq!((it.melee + it.ranged + it.parry + it.shield, it.gain_waiting), (0, true));
        game.run(&format!("debug kill {foe} \n rest"));
        let it = game.player();
        assert_eq!([it.melee, it.ranged, it.parry, it.shield], skills, "{kit}: {action}");
    }
}

#[test]
fn ten_kills_with_one_kind_of_weapon_add_5_percent_to_that_kind_alone() {
    for (used, other) in [("sure_sword", "sure_bow"), ("sure_bow", "sure_sword")] {
        let mut game = grid("Z@.").play();
        game.give(&format!("{used}, {other}"));
        game.run(&"debug spawn gnat 2 0 \n attack e \n".repeat(10));
        let trial = format!("debug spawn dummy 2 0 \n attack e \n wield {other} \n attack e");
        assert_eq!(game.fork().blows(&trial, "player"), [100, 100]);
        assert_eq!(game.blows(&format!("rest \n {trial}"), "player"), [105, 100]);
    }
}
