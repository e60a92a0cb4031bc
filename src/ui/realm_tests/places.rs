//! Cells and letters keep their places, and the screens show only what has been seen.

use super::{Window, realm};
use crate::content::Content;
use crate::engine::game::Game;
use crate::ui::screens::play::Play;
use crate::ui::session::Session;

const REMEDIES: &str = "debug give healing_vial \n debug give sap_elixir \n debug give t_nut \n \
    debug set player.hp 20";

fn reloaded(window: &Window) -> Window {
    let game = Game::load(window.0.session.game().save(), Content::builder()).unwrap();
    Window(Play::new(Session::new(game)))
}

#[test]
fn a_cell_that_is_emptied_stays_empty_through_a_gift_and_a_save() {
    let mut window = realm("@..", REMEDIES).press("F1 F1").shows("slot 1 is empty");
    window.0.session.run_line("debug give bloodberry");
    let window = reloaded(&window).press("F1").shows("slot 1 is empty");
    window.expect("item sap_elixir").press("F4").expect("no item bloodberry");
}

#[test]
fn a_thing_has_one_letter_in_every_list_whatever_has_gone() {
    let gone = || {
        let mut window = realm("Rz.\n.@.", REMEDIES);
        window.0.session.run_line("drop healing_vial");
        reloaded(&window)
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
    has_letter(gone().press("i"), "b) ");
    has_letter(gone().press("Up Left"), "b) ");
    has_letter(gone().press("Enter Enter Left"), "b) ");
    has_letter(gone().press("Enter"), "B) ");
}

#[test]
fn a_letter_that_is_pressed_once_too_often_uses_nothing_else() {
    realm("@..", REMEDIES).press("Enter A Enter A").expect("item sap_elixir").expect("turn == 1");
    let battle = realm("combat: Battle,;@q", &format!("{REMEDIES} \n debug god on \n move e"));
    battle.press("i a y i a y").expect("no item healing_vial").expect("item sap_elixir");
}

#[test]
fn no_screen_shows_what_changed_out_of_sight() {
    let screens = |unseen: &str| {
        let setup = format!("debug give t_bow \n goto 0 2 \n {unseen}");
        ["", "Tab", "x Up Up", "t Up Up"]
            .map(|keys| realm("@.....\n#####.\n......", &setup).press(keys).text())
            // A kill earns EXP, wherever it is.
            .map(|text| text.lines().filter(|line| !line.contains("XP")).collect::<String>())
    };
    let nothing = screens("debug god off");
    assert_eq!(screens("debug spawn living_branch 0 0"), nothing);
    assert_eq!(screens("debug spawn wandering_undead 0 0 \n debug kill wandering_undead"), nothing);
}

#[test]
fn a_step_onto_a_hazard_asks_once() {
    let embers = "(legend: {'^': (ground: \"waste_embers\")})\n---\n@.^^.";
    let content = Content::builder().map("yard", embers).start("yard").build().unwrap();
    let held = Window::begin(&content, "").press("Right Right Right Right");
    let asked = held.shows("You stop before the embers.").expect("player.hp == 150");
    asked.press("y Right Right").expect("player.x == 4").expect("player.hp == 100");
}
