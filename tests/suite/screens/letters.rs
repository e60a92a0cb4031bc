//! The pack's cells and the letters of lists keep their places.

use designborne::{Content, Game};

use super::window::Window;
use super::yard::yard;

const REMEDIES: &str = "debug give healing_vial \n debug give sap_elixir \n debug give t_nut \n \
    debug set player.hp 20";

fn reloaded(window: &mut Window) -> Window {
    let game = Game::load(window.game().save(), Content::builder()).unwrap();
    Window::of(game, "")
}

#[test]
fn a_cell_that_is_emptied_stays_empty_through_a_gift_and_a_save() {
    let mut window = yard("@..", REMEDIES).keys("F1 F1").shows("cell 1 is empty");
    window.driver.app.session().run_line("debug give bloodberry");
    let window = reloaded(&mut window).keys("F1").shows("cell 1 is empty");
    window.expect("item sap_elixir").keys("F4").expect("no item bloodberry");
}

#[test]
fn a_thing_has_one_letter_in_every_list_whatever_has_gone() {
    let gone = || {
        let mut window = yard("Rz.\n.@.", REMEDIES);
        window.driver.app.session().run_line("drop healing_vial");
        reloaded(&mut window)
    };
    let has_letter = |mut window: Window, letter: &str| {
        let text = window.text();
        let has_it = |line: &str| {
            line.split(letter)
                .skip(1)
                .any(|it| it.chars().take(24).collect::<String>().contains("sap elixir"))
        };
        assert!(text.lines().any(has_it), "no {letter} in\n{text}");
    };
    has_letter(gone().keys("i"), "b) ");
    has_letter(gone().keys("Up Left"), "b) ");
    has_letter(gone().keys("Enter Enter Left"), "b) ");
    has_letter(gone().keys("Enter"), "B) ");
}

#[test]
fn a_letter_that_is_pressed_once_too_often_uses_nothing_else() {
    yard("@..", REMEDIES).keys("Enter A Enter A").expect("item sap_elixir").expect("turn == 1");
    let battle = yard("combat: Battle,;@q", &format!("{REMEDIES} \n debug god on \n move e"));
    battle.keys("i a y i a y").expect("no item healing_vial").expect("item sap_elixir");
}
