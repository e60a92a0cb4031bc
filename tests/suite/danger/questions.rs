//! What a player is asked, as `--plain` tells it. The screens ask by the same code.

use crate::input::program::Folder;

const QUESTION: &str = "Type yes to go on.";

fn play(map: &str, setup: &str, commands: &str) -> String {
    let folder = Folder::with(&[("yard.map", map)]);
    let input = format!("{setup}\n{commands}\nstatus\n");
    let outcome = folder.run("--plain --debug --seed 1 --map yard.map", &input);
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    outcome.out
}

#[track_caller]
fn assert_asks(out: &str, warning: &str) {
    assert!(out.contains(&format!("{warning} {QUESTION}")), "no {warning:?} in:\n{out}");
    assert!(out.contains("Turn 0. Deaths: 0"), "{out}");
}

#[test]
fn a_step_among_three_guardians_names_them_and_the_chance() {
    let out = play("..e\n@.e\n..e", "", "e");
    let warning = "The eldentree guardian (x3) could kill you before your next move: a 52% chance.";
    assert!(out.to_lowercase().contains(&warning.to_lowercase()), "{out}");
    assert_asks(&out, "a 52% chance.");
    assert!(out.contains("Deadly: east."), "{out}");
}

#[test]
fn whatever_is_done_in_place_asks_too() {
    let setup = "debug set player.hp 5\ndebug give healing_vial\ndebug give jerky";
    for command in
        ["wait", "guard", "use healing_vial", "attack e", "search", "drop jerky", "fight"]
    {
        assert_asks(&play("@t", setup, command), "a 50% chance.");
    }
}

#[test]
fn a_bump_into_a_person_asks() {
    assert_asks(&play("B@t", "debug set player.hp 5", "w"), "a 50% chance.");
}

#[test]
fn explore_does_not_pick_up_loot_beside_a_killer_unasked() {
    let out = play("@a?", "debug god on\ne\ndebug god off", "explore");
    assert!(out.contains(&format!("a 90% chance. {QUESTION}")), "{out}");
    assert!(out.contains("Turn 1. Deaths: 0"), "{out}");
}

#[test]
fn drinking_ones_fill_stops_short_of_death() {
    let out = play("@~t", "debug teleport yard 1 0\ndebug set player.hp 5", "drink full");
    assert!(out.contains("You dare not drink.") && out.contains("Turn 0. Deaths: 0"), "{out}");
}

#[test]
fn a_fair_fight_at_full_health_asks_nothing() {
    let out = play("@t", "debug give broadsword", "wait\nattack e\nfight");
    assert!(!out.contains(QUESTION) && out.contains("falls"), "{out}");
}

/// A foe who stands still and could kill with a blow, but who nearly always misses.
const CLUMSY: &str = r#"{"clumsy": (name: "clumsy ogre", look: (glyph: 'O'), hp: 900, damage: 500,
    hit: 1, behaviours: [Attack])}"#;

fn questions_beside_ogres(commands: &str) -> usize {
    let folder = Folder::with(&[("yard.map", "...@..\n......"), ("mod/creatures.ron", CLUMSY)]);
    let input = format!("debug spawn clumsy 4 0\n{commands}\nstatus\n");
    let outcome = folder.run("--plain --debug --seed 1 --map yard.map --content mod", &input);
    assert!(outcome.out.contains("Deaths: 0"), "{}{}", outcome.out, outcome.err);
    outcome.out.matches(QUESTION).count()
}

#[test]
fn an_accepted_danger_does_not_ask_again() {
    assert_eq!(questions_beside_ogres("wait\nyes\nwait\nattack e\nguard\ns"), 1);
}

#[test]
fn a_declined_danger_asks_again() {
    assert_eq!(questions_beside_ogres("wait\nno\nwait\nno"), 2);
}

#[test]
fn a_danger_that_has_grown_asks_again() {
    assert_eq!(questions_beside_ogres("wait\nyes\ndebug spawn clumsy 4 1\nwait\nyes\nwait"), 2);
}

#[test]
fn a_danger_that_has_passed_asks_again_when_it_returns() {
    assert_eq!(questions_beside_ogres("wait\nyes\nw\ne\nyes\nwait"), 2);
}

#[test]
fn a_blow_that_could_fell_a_henchman_asks() {
    let map =
        "(kit: [(item: \"giant_hammer\")], legend: {'I': (actor: \"innkeeper\")})\n---\nI..\n@..";
    let setup = "debug endless on\nhire 1\norder passive\ndebug spawn straw_man 1 1\n\
                 debug set player.max_hp 400\ndebug set player.hp 400";
    // Pip lives through one shock.
    let out = play(map, setup, "skill great_slam e\nskill great_slam e");
    assert_eq!(out.matches("The shock hits Pip").count(), 1, "{out}");
    assert!(out.contains(&format!("This could fell Pip. {QUESTION}")), "{out}");
}

#[test]
fn a_battle_gives_the_danger_and_asks() {
    let setup = "debug god on\ndebug spawn bandit 1 0\nrepeat 6 attack e\ndebug god off\n\
                 debug set player.hp 1";
    for command in ["guard", "fight"] {
        let out = play("(combat: Battle)\n---\n@.", setup, &format!("battle\n{command}"));
        assert!(out.contains("If you wait, the bandit could kill you"), "{out}");
        assert!(out.contains(QUESTION) && out.contains("Deaths: 0"), "{out}");
    }
}
