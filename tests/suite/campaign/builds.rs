//! What keeps one weapon, one lesson or one way of fighting from being best for everyone.

use crate::scene::{Scene, named, scene};

fn beside(creature: &str) -> Scene {
    scene(&format!("(legend: {{'X': (actor: \"{creature}\")}})\n---\n.@X"))
}

#[test]
fn an_upgrade_of_a_weapon_costs_the_same_whatever_the_weapon_is_worth() {
    for weapon in ["deputy_sword", "mysterious_sword", "rime_sabre"] {
        let mut game = beside("armourer");
        game.run("debug set player.runes 9000 \n debug set player.charisma 0");
        let events = game.run(&format!("debug give {weapon} \n repeat 3 upgrade {weapon}"));
        let prices = Vec::from_iter(named(&events, "trade").iter().map(|it| it["runes"].clone()));
        assert_eq!(prices, [-140, -560, -1260], "{weapon}");
    }
}

#[test]
fn an_art_adds_damage_only_to_the_weapons_of_its_discipline() {
    let damage = ["bash", "lunge"].map(|art| {
        let mut game = beside("trainer");
        game.run("debug set player.training 8 \n debug set player.melee 100");
        game.run(&format!("learn {art} \n debug give cudgel \n wield cudgel"));
        let events = game.run("debug spawn hollow_soldier 0 0 \n attack w");
        named(&events, "attack")[0]["damage"].clone()
    });
    assert_eq!(damage, [119, 112]);
}

#[test]
fn each_level_allows_four_lessons_in_hp() {
    let mut game = beside("trainer");
    game.run("debug set player.training 50");
    assert!(game.refused("train hp 5").contains("only 4"));
    game.run("train hp 4");
    assert!(game.refused("train hp").contains("next level"));
    game.run("debug set player.level 2 \n train hp 4 \n expect player.max_hp == 158");
}

#[test]
fn stamina_that_levels_add_makes_no_skill_dearer() {
    let spent = [200, 300].map(|most| {
        let mut game = scene("@");
        game.run(&format!(
            "debug set player.max_stamina {most} \n debug set player.stamina {most}"
        ));
        game.run("debug give broadsword \n wield broadsword \n skill focus");
        // A hundredth of the maximum has come back by the end of the turn.
        most + most / 100 - game.player().stamina
    });
    assert_eq!(spent, [40, 40]);
}

#[test]
fn abxervyer_has_new_moves_and_company_only_for_one_of_level_8() {
    for (level, is_besieged) in [(7, false), (8, true)] {
        let mut game = scene("@Y...\n.....");
        let events =
            game.run(&format!("debug god on \n debug set player.level {level} \n repeat 6 wait"));
        assert_eq!(!game.all("eldentree_guardian").is_empty(), is_besieged);
        assert_eq!(game.all("abxervyer")[0].statuses.contains(&"besieged"), is_besieged);
        assert_eq!(game.all("abxervyer")[0].hp, 2000);
        assert!(!named(&events, "attack").is_empty());
    }
}

#[test]
fn the_lich_keeps_a_wound_only_if_the_player_has_guarded_and_left_his_ink() {
    let ways = [
        "guard \n move s \n attack 3 0",
        "wait \n move s \n attack 3 0",
        "guard \n move s \n attack 3 0 \n move n",
    ];
    let keeps_it = ways.map(|way| {
        let mut game = scene("(legend: {'X': (actor: \"lich\")})\n---\n..@X\n....");
        game.run("debug god on \n debug give broadsword \n debug set player.melee 100");
        game.run(way);
        game.all("lich")[0].hp < 10_000
    });
    assert_eq!(keeps_it, [true, false, false]);
}
