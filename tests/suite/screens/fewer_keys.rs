//! Keys that save presses, and keys that stay where they are.

use designborne::Content;

use super::moor::moor;
use super::window::Window;
use super::yard::yard;

#[test]
fn one_key_trains_as_often_as_can_be_paid_for() {
    let hall = yard("@X", "debug set player.training 7").keys("Enter Enter Left");
    hall.shows("+ trains 3 times").keys("+").expect("player.strength == 23").shows("points: 1");
}

#[test]
fn a_deal_that_is_too_dear_names_the_key_that_fills_the_wallet() {
    let shop = yard("@R", "debug give runes 500").keys("Enter Enter").choose("iron cap");
    shop.shows("Press $ to fill it").keys("$ Enter").expect("item t_cap");
    yard("@", "debug give runes 500").keys("$").expect("player.runes == 500");
}

#[test]
fn any_key_closes_a_talk_that_leaves_nothing_to_choose() {
    let sage = r#"{"t_sage": (name: "sage", look: (glyph: 'S'), side: Neutral, hp: 9)}"#;
    let content = Content::builder()
        .content("creatures/test.ron", sage)
        .content("talk/test.ron", r#"{"t_sage": [(id: "t_hello", text: "Hello.")]}"#)
        .map("yard", "(legend: {'S': (actor: \"t_sage\")})\n---\n.@S");
    let content = content.start("yard").build().unwrap();
    for key in ["Left", "o", "Space"] {
        let talk = Window::playing(&content, "").keys("Right").shows("Any key leaves");
        talk.keys(key).lacks("Take your leave").expect("player.x == 1");
    }
}

#[test]
fn an_ability_keeps_its_key_as_others_come_and_go_and_after_a_break() {
    let mut window = moor("debug give broadsword \n debug give giant_hammer").shows("F Great Slam");
    for line in ["debug learn bash", "drop broadsword"] {
        window.driver.app.session().run_line(line);
        window = window.shows("F Great Slam").shows("G Bash");
    }
    window.resumed().shows("F Great Slam").shows("G Bash").lacks("D Bash");
}

#[test]
fn exploring_lights_a_shrine_without_opening_its_menu() {
    let map = "(legend: {'A': (ground: \"shrine\", capabilities: [Shrine()])})\n---\n@..A\n....";
    Window::on(map, "").keys("o").shows("takes light").shows("seen all").lacks("Leave");
}

#[test]
fn exploring_says_only_once_why_it_leaves_things() {
    let window = Window::on("@.a", "debug give jerky 64").keys("o").shows("keeps 2 cells");
    let log = window.keys("o o m").text();
    assert_eq!(log.split("Esc back").next().unwrap().matches("keeps 2 cells").count(), 1, "{log}");
}
