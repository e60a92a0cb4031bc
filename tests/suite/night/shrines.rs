//! A shrine's one rest, and its offer.

use super::night;
use crate::scene::{Scene, named};

fn at_the_shrine(calling: &str, lines: &str) -> Scene {
    let mut game = night(3, calling);
    game.run(lines);
    let events = game.clear_level().run("goto shrine");
    assert_eq!(named(&events, "offer").len(), 3);
    game
}

#[test]
fn it_offers_an_art_of_ones_own_one_of_another_and_a_deepening_and_gives_one() {
    let mut game = at_the_shrine("kindler", "");
    let offers = game.state().choices;
    assert!(offers[0].ends_with("(Kindler)") && !offers[1].ends_with("(Kindler)"), "{offers:?}");
    assert!(offers[2].ends_with("(deepens Spark)"), "{offers:?}");
    assert!(game.refused("choose 4").contains('3'));
    game.run("choose 3");
    assert_eq!(game.state().arts, ["spark", "spark_deep"]);
    game.refused("choose 1");
}

#[test]
fn a_deepened_skill_answers_to_its_first_id() {
    let mut game = night(3, "shade");
    let events = game.run("debug learn smoke_pot_deep\nskill smoke_pot");
    assert_eq!(named(&events, "skill")[0]["id"], "smoke_pot_deep");
}

#[test]
fn a_sixth_art_replaces_one_with_its_deepening() {
    let learned = ["bash_deep", "snare", "gust", "rally", "lunge"];
    let lines = String::from_iter(learned.map(|art| format!("debug learn {art}\n")));
    let mut game = at_the_shrine("bulwark", &lines);
    game.run("choose 1");
    assert_eq!(game.state().choices.len(), 6);
    game.run("choose 6\nchoose 1\nchoose 1");
    let arts = game.state().arts;
    assert_eq!((arts.len(), &arts[..4]), (5, &learned[1..]));
}

#[test]
fn it_heals_once_and_raises_a_fallen_henchman() {
    let mut game = at_the_shrine("captain", "debug kill night_sergeant\ndebug set player.hp 5");
    assert_eq!(game.state().party[0].hp, 0);
    game.run("rest");
    assert_eq!(game.player().hp, game.player().max_hp);
    assert_eq!(game.all("night_sergeant").len(), 1);
    assert!(game.refused("rest").contains("once"));
}
