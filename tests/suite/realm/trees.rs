//! The inner nodes of a behaviour tree, and the conditions that they ask.

use super::setting::{Setting, grid, overworld};
use crate::rules::trials::assert_odds;
use crate::scene::Scene;

/// A tree in which a leaf such as `<a>` says its letter.
fn speaking(setting: Setting, tree: &str) -> Setting {
    setting.behaving(&tree.replace('<', "Do([Tell(\"").replace('>', "\")])"))
}

fn letters(game: &mut Scene, lines: &str) -> String {
    let events = game.run(lines);
    let said = events.iter().filter_map(|event| event["message"].as_str());
    said.filter(|text| text.len() == 1).collect::<String>().to_lowercase()
}

fn spoken(tree: &str, turns: u32) -> String {
    letters(&mut speaking(grid("@.S"), tree).play(), &format!("wait {turns}"))
}

#[test]
fn a_selector_takes_the_first_that_offers() {
    assert_eq!(spoken("Selector([Attack, <a>, <b>]), <c>", 3), "aaa");
    assert_eq!(spoken("Selector([Attack]), Selector([]), <c>", 3), "ccc");
}

#[test]
fn a_sequence_takes_each_in_turn_and_goes_round_again() {
    assert_eq!(spoken("Sequence([<a>, <b>, <c>])", 7), "abcabca");
    assert_eq!(spoken("Sequence([]), <z>", 2), "zz");
}

#[test]
fn a_step_that_offers_nothing_is_asked_again() {
    let mut game = speaking(grid("@.S"), "Sequence([<a>, Attack, <b>]), <z>").play();
    assert_eq!(letters(&mut game, "wait 3 \n move e \n wait 2"), "azzba");
}

#[test]
fn a_sequence_inside_another_moves_on_once_a_round() {
    assert_eq!(spoken("Sequence([<a>, Sequence([<b>, <c>])])", 8), "abacabac");
}

#[test]
fn a_battle_leaves_the_walking_steps_out_of_a_sequence() {
    let mut game = overworld("@S.").behaving("Sequence([Attack, Flit])").play();
    assert_eq!(game.blows("wait \n wait 4", "subject").len(), 5);
}

#[test]
fn weighted_draws_by_weight_among_those_that_offer() {
    let said = spoken("Weighted([(3, <a>), (1, <b>), (0, <c>), (9, Attack)])", 2000);
    assert_odds(said.chars(), &[('a', 75.0), ('b', 25.0)]);
}

#[test]
fn chance_holds_as_often_as_it_says() {
    assert_odds(
        spoken("If(when: Chance(30), then: [<a>]), <b>", 2000).chars(),
        &[('a', 30.0), ('b', 70.0)],
    );
}

#[test]
fn each_condition_holds_from_the_moment_that_it_is_true() {
    let hurt = "attack e \n attack e";
    for (map, when, lines, said) in [
        ("@S", "Hurt(90)", hurt, "ny"),
        ("@S", "Not(Hurt(90))", hurt, "yn"),
        ("@..S", "FoeWithin(2)", "wait \n move e", "ny"),
        ("@S", "Story(Flag(\"restocked\"))", "wait \n debug flag restocked \n wait", "ny"),
        (
            "@S",
            "All([Hurt(95), Story(Flag(\"restocked\"))])",
            "attack e \n debug flag restocked \n wait",
            "ny",
        ),
        ("@...S", "Alert", "wait \n move e", "ny"),
        ("@S", "InBattle", hurt, "nn"),
    ] {
        let tree = format!("If(when: {when}, then: [<y>]), <n>, Follow(notice: 3, patience: 1)");
        assert_eq!(letters(&mut speaking(grid(map), &tree).armed(), lines), said, "{when}");
    }
    let mut game = speaking(overworld("@S"), "If(when: InBattle, then: [<y>]), <n>").armed();
    assert_eq!(letters(&mut game, "wait \n attack e"), "ny");
    let tree = "If(when: Has(\"protection\"), then: [<y>]), Cast(\"protection\")";
    assert_eq!(spoken(tree, 3), "yy");
}

#[test]
fn phases_begin_in_order_as_hp_falls() {
    let subject = "hp: 1000, phases: [(under: 85, effects: [Tell(\"p\")]), (under: 65, effects: [Tell(\"q\")])],
        behaviours: [If(when: Phase(2), then: [Do([Tell(\"b\")])]), If(when: Phase(1), then: [Do([Tell(\"a\")])])]";
    assert_eq!(letters(&mut grid("@S").subject(subject).armed(), "repeat 5 attack e"), "paaqbb");
}
