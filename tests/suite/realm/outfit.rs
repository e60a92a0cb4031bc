//! Henchmen's gear, arts and training, and who is for hire.

use designborne::Content;

use super::setting::{each, grid};
use crate::scene::Scene;

fn with_ann(map: &str) -> Scene {
    let mut game = grid(map).play();
    game.enlist(1);
    game
}

#[test]
fn a_henchman_strikes_with_the_weapon_that_they_are_given_until_it_is_taken_back() {
    let mut game = with_ann("@. \n .. \n D.");
    game.run("debug give sure_sword \n give sure_sword ann \n wait 2");
    assert_eq!(game.carried("sure_sword"), 0);
    assert_eq!(game.reloaded().blows("wait", "ann"), [100]);
    game.run("reclaim sure_sword ann");
    assert_eq!(game.carried("sure_sword"), 1);
    assert_eq!(game.blows("wait", "ann"), [30]);
}

#[test]
fn what_a_gift_replaces_comes_back_and_a_gift_is_refused_if_that_has_no_room() {
    let mut game = with_ann("@. \n ..");
    game.run(
        "debug give longsword \n give longsword ann \n debug give buckler \n give buckler ann",
    );
    game.run("debug give dirk \n debug give greatsword");
    let mut full = game.fork();
    game.run("give greatsword ann");
    assert_eq!([game.carried("longsword"), game.carried("buckler")], [1, 1]);
    for nth in 0..9 {
        full.run(&format!("debug give junk_{nth}"));
    }
    full.refused("give greatsword ann");
}

#[test]
fn only_gear_can_be_given_and_only_what_a_henchman_has_can_be_taken() {
    let mut game = with_ann("@. \n ..");
    game.run("debug give old_key \n debug give lantern");
    assert!(game.refused("give old_key ann").contains("no use for"));
    assert!(game.refused("give lantern ann").contains("no use for"));
    assert!(game.refused("reclaim dirk ann").contains("has no dirk"));
    game.refused("give lantern bob");
}

#[test]
fn a_henchman_learns_three_arts_in_order_with_their_own_points() {
    let mut game = with_ann("@. \n ..");
    assert!(game.refused("teach rebound ann").contains("Bash first"));
    assert!(game.refused("teach spark ann").contains("trusted"));
    game.run("teach bash ann \n teach lunge ann");
    assert!(game.refused("teach rebound ann").contains("Ann has 19"));
    game.run("teach brace ann");
    assert!(game.refused("teach single_out ann").contains("no more than 3"));
}

#[test]
fn a_henchman_uses_an_art_unasked_unless_told_to_hold() {
    for (order, is_used) in [("follow", true), ("hold", false)] {
        let mut game = grid("@.... \n .....").content("creatures/ann.ron", SKILFUL_ANN).play();
        game.enlist(1);
        game.run(&format!("teach lunge ann \n order {order} \n debug spawn chaser 4 0"));
        let skills = each(&game.run("wait 3"), "skill", "id").len();
        assert_eq!(skills > 0, is_used, "{order}");
    }
}

const SKILFUL_ANN: &str = r#"{"ann": (name: "Ann", look: (glyph: '2'), side: Party,
    hp: 200, stamina: 100, damage: 30, hit: 100, behaviours: [UseSkills, Attack, Escort])}"#;

#[test]
fn a_henchman_trains_at_a_rest_and_keeps_enough_points_for_any_art() {
    let mut game = with_ann("@. \n Z.");
    game.run("debug give primer \n repeat 110 use primer \n rest");
    let levels = game.state().party[0].level - 1;
    // Levels alone bring at most 4 HP each, and 15 more at every third.
    assert!(game.state().party[0].max_hp > 200 + 4 * levels + 15 * levels.div_ceil(3));
    game.run("teach bash ann \n teach rebound ann");
}

#[test]
fn the_taverns_roster_follows_the_story_but_whoever_was_dismissed_stays() {
    let mut game = Scene::new(&Content::builtin().unwrap(), 0);
    game.run("debug set player.runes 99999 \n debug teleport town \n goto tavern");
    game.refused("hire 4");
    let mut later = game.fork();
    later.run("debug flag county_lord_defeated \n hire 1 \n hire 3");
    let hired: Vec<_> = later.state().party.iter().map(|it| it.kind).collect();
    assert_eq!(hired, ["hench_marl", "hench_tamsin"]);
    game.run("hire 1 \n dismiss hench_pip \n debug flag county_lord_defeated \n hire 1");
    assert_eq!(game.state().party[0].kind, "hench_pip");
}
