//! What a newcomer reads: names, the log, and how the map looks.

use designborne::{Content, Game};
use ratatui::style::{Color, Modifier};

use super::window::{Frame, Window};

fn messages(window: Window) -> String {
    let text = window.keys("m").text();
    text[text.find("Messages").unwrap()..text.find("Esc back").unwrap()].to_owned()
}

fn with_settings(mut window: Window, settings: &str) -> Window {
    Window::of(window.game().clone(), settings)
}

#[test]
fn a_pile_of_runes_has_one_line_of_the_log() {
    let armed = "debug give giant_hammer \n debug god on";
    let mut window = Window::on("@?", armed);
    while !window.text().contains("leaves 500 runes") {
        window = window.keys("l");
    }
    let taken = window.keys("l g").shows("You take 500 runes").lacks("leaves 500").lacks("feet");
    let log = messages(taken.keys("Enter").choose("Use 500 runes"));
    assert_eq!(log.matches("500 runes").count(), 1, "{log}");
    assert!(log.contains("in your wallet"), "{log}");
}

#[test]
fn the_log_keeps_only_the_latest_sighting() {
    let mut window = Window::on("@.........", "");
    for (kind, x) in [("living_branch", 5), ("living_branch", 7), ("red_wolf", 9)] {
        window = window.keys(".");
        window.driver.app.session().run_line(&format!("debug spawn {kind} {x} 0"));
    }
    let log = messages(window);
    assert!(log.contains("A red wolf appears") && !log.contains("branch appears"), "{log}");
}

#[test]
fn no_glyph_in_a_list_reads_as_a_word() {
    let window = || Window::on("@.1a", "debug give healing_vial 4");
    window().shows("♥  healing vial").keys("i").shows("a) 4 healing vials");
    let ascii = with_settings(window(), "ascii: true").shows("1: broadsword");
    ascii.keys("i").shows("a) 4 healing vials");
}

#[test]
fn a_long_name_is_whole_in_the_side_panel_and_the_shop() {
    Window::on("@....e", "").shows("e: eldentree guardian");
    Window::on("@B", "").keys("l").shows("refreshing flask").lacks("…");
}

#[test]
fn remembered_ground_has_no_holes_and_is_faint_without_colour() {
    let window = Window::on(&format!("@{}", ".".repeat(39)), "move e 30");
    let frame = with_settings(window, "colours: \"none\"").frame();
    let start = frame.find(&format!("{}@", "·".repeat(30))).expect("a row with no holes");
    let is_faint = |x| frame.buffer[(start.x + x, start.y)].modifier.contains(Modifier::DIM);
    assert!((0..15).all(is_faint) && !(20..30).any(is_faint));
}

#[test]
fn rain_leaves_most_of_the_grass_alone() {
    let field = format!("{0}\n{0}\n{0}\n@{1}\n{0}\n{0}\n{0}", ",".repeat(12), ",".repeat(11));
    let map = format!(
        "(weather: \"watchers_moods\", legend: {{',': (ground: \"grass\")}})\n---\n{field}"
    );
    let drops = Window::on(&map, "repeat 3 wait").frame().map().matches('\'').count();
    assert!((1..=12).contains(&drops), "{drops} drops on 84 tiles");
}

#[test]
fn a_large_window_is_not_black_at_the_start() {
    let mut window =
        Window::of(Game::new(&Content::builtin().unwrap(), 0).unwrap(), "colours: \"true\"");
    let Frame { buffer, .. } = window.frame_at(200, 50);
    let black = buffer.content.iter().filter(|cell| cell.bg == Color::Rgb(8, 8, 8)).count();
    assert!(black < 200 * 50 * 2 / 5, "{black}");
}

#[test]
fn a_chest_is_not_described_as_a_wall() {
    let map = "(legend: {'(': (ground: \"chest\", capabilities: [Chest(holds: [(item: \"prunes\")], leaves: \"dirt\")])})\n---\n@(#";
    Window::on(map, "").keys("x").shows("Walk into it to open it").lacks("blocks the way");
}

#[test]
fn the_character_screen_explains_its_figures() {
    Window::on("@", "").keys("c ?").shows("Armour class").keys("Esc").shows("Blow mastery");
}

#[test]
fn a_look_tells_what_the_weather_does_to_a_creature() {
    let window = Window::on("(weather: \"watchers_moods\")\n---\n@......r", "");
    window.keys("x").shows("While it is sunny");
}
