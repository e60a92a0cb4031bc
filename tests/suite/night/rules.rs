//! The way down, dawn, and what a run does without.

use designborne::{Content, Game};

use super::night;
use crate::scene::{Scene, named};

fn go_down(game: &mut Scene, stair: &str) {
    game.clear_level().run(&format!("goto {stair}\ntravel"));
}

#[test]
fn each_stair_has_its_own_sign_and_leads_to_what_it_says() {
    let mut arrivals = Vec::new();
    for stair in ["stair_1", "stair_2"] {
        let mut game = night(3, "bulwark");
        let look = game.clear_level().run(&format!("goto {stair}\nlook {stair}")).pop().unwrap();
        let sign = look["text"].as_str().unwrap().split('"').nth(1).unwrap().to_owned();
        let told = game.run("travel").iter().any(|it| it["message"].to_string().contains(&sign));
        assert!(told, "{sign}");
        assert_eq!(game.state().map, "night_2");
        assert!(game.state().gates.iter().all(|gate| gate.to == ["night_3"]));
        arrivals.push((sign, game.contents()));
    }
    assert!(arrivals[0].0 != arrivals[1].0 && arrivals[0].1 != arrivals[1].1);
}

#[test]
fn given_the_same_stairs_a_level_does_not_depend_on_how_it_is_played() {
    let mut hasty = night(4, "shade");
    let mut slow = night(4, "captain");
    slow.run("debug dice 77\nwait 9");
    go_down(&mut hasty, "stair_2");
    go_down(&mut slow, "stair_2");
    assert_eq!(hasty.contents(), slow.contents());
}

#[test]
fn kills_give_nothing_and_each_level_gives_a_set_step() {
    let mut game = night(5, "duellist");
    let before = game.state();
    game.clear_level();
    assert_eq!((game.state().items, game.player().exp), (before.items, 0));
    game.run("debug teleport night_3");
    let player = game.player();
    assert_eq!((player.max_hp, player.atk, player.level), (before.player.max_hp + 30, 4, 1));
    assert!(game.state().score >= 200);
    assert!(game.refused("debug teleport night_2").contains("only in a run"));
    assert!(game.refused("debug teleport town").contains("only down"));
}

#[test]
fn journey_down_takes_a_stair_that_is_known() {
    let mut game = night(3, "bulwark");
    assert!(game.clear_level().refused("journey down").contains("no stair"));
    game.run("goto stair_1\ngoto shrine\nrepeat 3 try journey down");
    assert_eq!(game.state().map, "night_2");
}

#[test]
fn a_boss_seals_the_stairs_and_the_last_one_the_heart() {
    let mut game = night(6, "kindler");
    game.run("debug god on\ndebug teleport night_3");
    let stair = game.state().gates[0].clone();
    game.run(&format!("debug teleport night_3 {} {}", stair.x, stair.y));
    assert!(game.refused("travel").contains("Roots bar the way"));
    game.clear_level().clear_level().run("travel\ndebug teleport night_12");
    let events = game.clear_level().clear_level().run("goto night_heart");
    assert_eq!(named(&events, "won").len(), 1);
    assert!(game.game.is_over() && game.state().score > 2000);
}

#[test]
fn after_dawn_something_that_cannot_be_killed_comes_and_a_death_is_the_end() {
    let mut game = night(7, "duellist");
    let turns = game.clear_level().state().dawn;
    game.run(&format!("wait {}", turns - 1));
    assert_eq!(game.all("night_dawn"), []);
    game.run("wait\nattack night_dawn\ntry attack night_dawn");
    let hunter = &game.all("night_dawn")[0];
    assert_eq!(hunter.hp, hunter.max_hp);
    game.run("repeat 40 try wait");
    assert!(game.game.is_over());
}

#[test]
fn a_camp_has_one_of_each_ware_and_runes_go_to_the_wallet() {
    let mut game = night(8, "hunter");
    game.run("debug teleport night_4\ndebug give runes 5000");
    assert_eq!((game.player().runes, game.carried("runes")), (5000, 0));
    let page = game.clear_level().run("goto night_traveller\nwares").pop().unwrap();
    let wares = page["text"].as_str().unwrap().split_once("buy ").unwrap().1;
    let item = wares.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
    game.run(&format!("buy {item}"));
    game.refused(&format!("buy {item}"));
}

#[test]
fn each_depth_adds_its_hardship_to_those_before() {
    let content = Content::builder().build().unwrap();
    let at = |depth| Game::new_run(&content, 2, "night", None, depth).unwrap().state();
    assert_eq!(at(1).dawn, at(0).dawn);
    assert!(at(2).dawn < at(0).dawn && at(10).dawn == at(2).dawn);
    assert!(at(10).actors.iter().any(|actor| actor.kind == "night_stalker"));
}

#[test]
fn a_run_is_saved_whole() {
    let mut game = night(9, "captain");
    game.clear_level().run("goto shrine\nchoose 2\nrest");
    go_down(&mut game, "stair_2");
    let mut loaded = Scene { game: Game::load(game.game.save(), Content::builder()).unwrap() };
    assert_eq!(loaded.game.hash(), game.game.hash());
    go_down(&mut game, "stair_1");
    go_down(&mut loaded, "stair_1");
    assert_eq!(loaded.game.hash(), game.game.hash());
}
