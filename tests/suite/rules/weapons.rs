//! Weapons and their skills.

use super::trials::{SOME, assert_blow, blows, damage_dealt, trials};
use crate::scene::{named, scene};

const SWORD: &str = "debug god on \n debug give broadsword";
const KNIFE: &str = "debug god on \n debug give great_knife";

#[test]
fn fists_and_each_weapon_have_their_damage_and_hit_chance() {
    assert_blow("@Y", "attack e", "player", 15, 80.0);
    for (weapon, damage, hit) in
        [("broadsword", 110, 80.0), ("great_knife", 75, 70.0), ("giant_hammer", 160, 90.0)]
    {
        assert_blow("@Y", &format!("debug give {weapon} \n attack e"), "player", damage, hit);
    }
}

#[test]
fn a_skill_needs_its_weapon_and_its_share_of_maximum_stamina() {
    for (weapon, skill, cost) in [
        ("broadsword", "focus", 40),
        ("great_knife", "stab_and_step e", 50),
        ("giant_hammer", "great_slam e", 10),
    ] {
        let mut game = scene("@Y");
        let skill = format!("skill {skill}");
        game.refused(&skill);
        game.run(&format!("debug god on \n debug give {weapon} \n wield fists"));
        game.run(&format!("debug set player.stamina {} \n debug god off", cost - 1));
        game.refused(&skill);
        game.run(&format!("debug set player.hp 999 \n debug set player.stamina {cost} \n {skill}"));
        // Each turn also restores 2 stamina.
        assert_eq!((game.player().stamina, game.player().weapon), (2, weapon));
    }
}

#[test]
fn focus_gives_121_at_90_percent_for_the_5_turns_after_the_cast() {
    let cast = format!("{SWORD} \n skill focus");
    assert_eq!(damage_dealt("@Y", &format!("{cast} \n attack e")), [121]);
    assert_blow("@Y", &format!("{cast} \n wait 4 \n attack e"), "player", 121, 90.0);
    assert_blow("@Y", &format!("{cast} \n wait 5 \n attack e"), "player", 110, 80.0);
}

#[test]
fn focusing_again_adds_a_tenth_and_restarts_the_count() {
    let twice = format!("{SWORD} \n skill focus \n wait 4 \n skill focus");
    assert_eq!(damage_dealt("@Y", &format!("{twice} \n wait 4 \n attack e")), [132]);
    assert_eq!(damage_dealt("@Y", &format!("{twice} \n wait 5 \n attack e")), [110]);
    assert_eq!(damage_dealt("@Y", &format!("{twice} \n wait 5 \n skill focus \n attack e")), [121]);
}

#[test]
fn focus_ends_when_the_sword_is_dropped_or_sold_and_at_a_death() {
    for end in
        ["drop broadsword \n take", "sell broadsword \n debug give broadsword", "debug kill player"]
    {
        let script = format!("{SWORD} \n skill focus \n {end} \n attack e");
        assert_eq!(damage_dealt("T@Y", &script), [110], "{end}");
    }
}

#[test]
fn focus_stays_with_the_sword_and_helps_no_other_weapon() {
    let swap = format!("{SWORD} \n debug give great_knife \n skill focus \n wield great_knife");
    assert_eq!(damage_dealt("@Y", &format!("{swap} \n attack e")), [75]);
    assert_eq!(damage_dealt("@Y", &format!("{swap} \n wield broadsword \n attack e")), [121]);
}

#[test]
fn stab_and_step_strikes_and_then_hit_or_miss_steps_to_the_safest_tile() {
    let script = format!("{KNIFE} \n skill stab_and_step e");
    assert_blow(".@Y", &script, "player", 75, 70.0);
    for (game, _) in trials(SOME, "?... \n #+@& \n #...", &script) {
        assert_eq!(game.at(), (1, 2));
    }
}

#[test]
fn stab_and_step_stays_rather_than_step_into_void() {
    for (game, _) in
        trials(SOME / 10, "++# \n +@& \n #++", "debug give great_knife \n skill stab_and_step e")
    {
        assert_eq!((game.at(), game.player().deaths), ((1, 1), 0));
    }
}

#[test]
fn great_slam_hits_at_90_percent() {
    assert_blow("@Y", "debug give giant_hammer \n skill great_slam e", "player", 80, 90.0);
}

#[test]
fn a_great_slam_that_hits_deals_half_to_all_beside_the_target_but_the_living() {
    let script = "debug give giant_hammer \n debug set player.hp 999 \n skill great_slam e";
    for (game, events) in trials(SOME, "#B&# \n @Yet \n #T##", script) {
        let hp = |kind| game.all(kind)[0].hp;
        let left =
            ["abxervyer", "hollow_soldier", "eldentree_guardian", "wandering_undead"].map(hp);
        if blows(&events, "player")[0] == 0 {
            assert_eq!((left, blows(&events, "player").len()), ([2000, 200, 250, 100], 1));
            continue;
        }
        assert_eq!(left, [1840, 120, 170, 100]);
        assert_eq!(blows(&events, "player"), [160, 80, 80, 80]);
        assert_eq!(u64::from(game.player().hp), 999 - 80 - blows(&events, "abxervyer")[0]);
        let targets = named(&events, "attack");
        assert!(
            targets.iter().all(|it| it["target"] != "blacksmith" && it["target"] != "traveller")
        );
    }
}
