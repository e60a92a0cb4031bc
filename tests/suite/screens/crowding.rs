//! What gives way when the smallest window has too little room, and what must not.

use designborne::testing::{Launch, Next};
use designborne::{Content, Game};

use super::moor::{PARTY, THUGS, moor};
use super::window::{Window, home_with};
use super::yard::yard;

const CREATURES: &str = r#"{
    "t_ogre": (name: "ogre", look: (glyph: 'O'), hp: 900, damage: 120, hit: 100, behaviours: [Attack]),
    "t_gnat": (name: "gnat", look: (glyph: 'g'), hp: 9, behaviours: [Do([
        Tell("The gnat whines about your ears for a long, long time."),
        Tell("It settles on your sleeve, and thinks better of it."),
    ])]),
    "t_bore": (name: "long-winded old bore", title: "from Under the Farthest Hill",
        look: (glyph: 'X'), side: Neutral, hp: 9, about: "STORY The end."),
}"#;

fn content(grid: &str) -> Content {
    let legend = r#"'O': (actor: "t_ogre"), 'g': (actor: "t_gnat"), 'X': (actor: "t_bore")"#;
    let story = "He tells you once again about the year of the flood. ".repeat(12);
    let builder = Content::builder()
        .content("creatures/test.ron", CREATURES.replace("STORY ", &story))
        .map("yard", format!("(town: true, legend: {{{legend}}})\n---\n{grid}"));
    builder.start("yard").build().unwrap()
}

/// A game that leaves files, and so shows hints.
fn with_hints(grid: &str, setup: &str) -> Window {
    let mut game = Game::new(&content(grid), 0).unwrap();
    game.run(setup).unwrap();
    let home = home_with("animation: false");
    let path = home.path().join("setup.ron");
    std::fs::write(&path, game.save()).unwrap();
    Window::open(home, Launch::default(), Next::Load(path))
}

#[test]
fn a_hint_leaves_the_side_panel_to_the_foes() {
    let mut window =
        with_hints("@....O\n.....O\n.....O\n.....O\n.....O", "debug set player.hp 100");
    assert_eq!(window.text().matches("!ogre").count(), 5, "{}", window.text());
    assert!(window.frame().find("Hint: A name marked !").is_some(), "{}", window.text());
    let alone = with_hints("@....O", "debug set player.hp 100");
    alone.shows("!ogre").shows("│ Hint").lacks("Hint:");
}

#[test]
fn foes_that_have_no_row_are_counted_apart_from_items() {
    let grid = format!("@.111aaa\n{}", ["......OO"; 6].join("\n"));
    let text = Window::playing(&content(&grid), "").text();
    let listed = text.matches("O: ogre").count();
    assert!(text.contains(&format!("and {} more foes", 12 - listed)), "{text}");
}

#[test]
fn harm_to_the_player_stays_in_view_when_a_turn_says_too_much() {
    let window = Window::playing(&content("Og1\n.@g\nggg"), "");
    window.keys(".").shows("The ogre hits you for 120").shows(" more)");
}

#[test]
fn a_long_look_card_has_its_whole_title_and_whole_sentences() {
    let mut card = Window::playing(&content("@X"), "").keys("x").shows("Farthest Hill").lacks("…");
    let text = card.text();
    assert_eq!(text.matches("tells").count(), text.matches("flood.").count(), "{text}");
    card.shows("Press ? for more").lacks("The end.").keys("?").shows("end.");
}

#[test]
fn a_battle_list_has_room_for_names_and_costs() {
    let setup = format!("{PARTY} \n debug learn single_out \n {THUGS} \n attack e");
    let mut window = moor(&setup);
    while !window.text().contains(">You") {
        window = window.keys("v");
    }
    window.keys("s").shows("Single Out").shows("20 stamina").lacks("…");
}

#[test]
fn the_pack_parts_a_name_from_its_effect_and_cuts_no_word() {
    let pack = Window::on("@", "debug give blasting_cap").keys("i");
    pack.shows("blasting cap  ").lacks("rang…");
}

#[test]
fn the_sheet_keeps_the_name_of_a_figure_whole() {
    yard("@", "debug set player.speed 25").keys("c").shows("Blow time      0.98");
}

#[test]
fn a_crowded_bar_takes_another_row_before_it_cuts_a_name() {
    let arts = ["single_out", "hip_throw", "cut_and_away", "clear_the_floor", "change_partners"];
    let lessons = arts.map(|art| format!("debug learn {art}")).join("\n");
    Window::on("@", &lessons).shows("Single Out").shows("Change Partners");
}
