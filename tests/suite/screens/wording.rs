//! Words that must mean one thing, and say what happened.

use designborne::Content;

use super::window::Window;
use super::yard::{HIRED, yard};

#[test]
fn a_question_names_what_yes_would_do() {
    Window::on("@+", "").keys("l").shows("Yes, step east");
    yard("@R", "debug give t_cap \n wear t_cap")
        .keys("Enter Enter Left Enter")
        .shows("Yes, sell the iron cap");
}

#[test]
fn what_is_thrown_is_not_called_a_spell() {
    let window = || Window::on("@..t", "debug give firebrand");
    window().shows("z throw").keys("z").shows("Throw something").lacks("MP");
    window().keys("i Enter").shows("a) Throw").lacks("Cast");
}

#[test]
fn aiming_that_is_refused_says_why_after_it_closes() {
    let aiming = Window::on("@.#.", "debug give elsewhere_salt").keys("z Enter");
    let mut refused = aiming.keys("Right Right Enter").lacks("Aiming").expect("turn == 0");
    assert!(!refused.text().lines().nth(19).unwrap().trim().is_empty(), "{}", refused.text());
}

#[test]
fn one_drink_has_one_line_whatever_the_weather_does() {
    let pool = Window::on("(weather: \"watchers_moods\")\n---\n@~", "debug set player.hp 130");
    let mut drunk = pool.keys("d").shows("puddle. (x20)");
    assert_eq!(drunk.text().matches("You drink").count(), 1);
}

#[test]
fn fresh_food_is_found_once() {
    let tree =
        r#"(ground: "chest", capabilities: [Chest(holds: [(item: "red_apple")], leaves: "dirt")])"#;
    let map = format!("(legend: {{'C': {tree}}})\n---\n@C");
    let mut window = Window::on(&map, "debug set player.hp 100").keys("o");
    assert_eq!(window.text().matches("find a red apple").count(), 1);
    window.shows("You use a red apple");
}

#[test]
fn a_rest_names_the_nearest_known_reviver() {
    let window = yard("..@N\n...P", &format!("{HIRED} \n debug kill t_bo")).shows("Bo, fallen");
    window.keys("r").shows("The priest, in");
}

#[test]
fn rules_are_worded_without_brackets_or_bare_shares() {
    let odd = r#"{"t_odd": (name: "oddity", look: (glyph: 'X'), hp: 9, modifiers: [
        Healing(50), Noise(200), Taken(125),
        If(when: Not(Any([Has("poison"), InField("gas")])), then: [Exposure(80)]),
    ])}"#;
    let content = Content::builder()
        .content("creatures/test.ron", odd)
        .map("yard", "(legend: {'X': (actor: \"t_odd\")})\n---\n@.X");
    let mut window = Window::playing(&content.start("yard").build().unwrap(), "");
    let told = format!("{:?}", window.game().clone().run("look t_odd").unwrap().events);
    for rule in [
        "Gets half as much HP back when healed.",
        "Makes twice as much noise.",
        "Takes 25% more damage.",
        "Unless poisoned or in ",
        ", is hit 20% less often.",
    ] {
        assert!(told.contains(rule), "{rule} in {told}");
    }
}
