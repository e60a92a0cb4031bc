//! Each screen at 80×24, reached by the keys that a player would press.

use ratatui::layout::Rect;

use super::keys::KeyCode;
use super::screens::play::Play;
use super::session::Session;
use crate::content::Content;
use crate::engine::game::Game;
use ratatui::buffer::Buffer;

const YARD: &str = "\
##############################
#_____#......................#
#_B___#....t........++.......#
#_@___....1.........+++......=
#__T__#......~~..............#
##############################";

pub(super) struct Window(pub Play);

impl Window {
    fn on(map: &str, setup: &str) -> Self {
        let content = Content::builder().map("yard", map).start("yard").build().unwrap();
        let mut game = Game::new(&content, 0).unwrap();
        game.run(setup).unwrap();
        Self(Play::new(Session::new(game)))
    }

    /// `\n` is Enter and `\x1b` is Esc.
    fn keys(mut self, keys: &str) -> Self {
        for key in keys.chars() {
            self.text();
            let code = match key {
                '\n' => KeyCode::Enter,
                '\x1b' => KeyCode::Esc,
                '\t' => KeyCode::Tab,
                key => KeyCode::Char(key),
            };
            self.0.press(code.into());
        }
        self
    }

    pub fn text_at(&mut self, width: u16, height: u16) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        crate::ui::canvas::test_draw(&mut buffer, |frame, ctx| self.0.draw(frame, ctx));
        let row = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>()
        };
        let rows: Vec<String> = buffer.content.chunks(width.into()).map(row).collect();
        rows.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n")
    }

    pub fn text(&mut self) -> String {
        self.text_at(80, 24)
    }
}

const KIT: &str = "debug give broadsword \n debug give healing_vial 3 \n debug give giant_hammer \n \
                   debug give runes 120 \n debug set player.runes 400 \n debug set player.hp 70";

const FORK: &str = "(legend: {'=': (ground: \"gate\", capabilities: [Gate(to: [(map: \"yard\"), (map: \"watchers_glade\")])]),
                              'V': (ground: \"sacred_tree\")})\n---\nV@=";

fn screens() -> Vec<(&'static str, Window)> {
    vec![
        ("map", Window::on(YARD, KIT)),
        ("actions", Window::on("@t", KIT).keys("\n")),
        ("pack", Window::on(YARD, KIT).keys("i")),
        ("item", Window::on(YARD, KIT).keys("ib")),
        ("skills", Window::on(YARD, KIT).keys("s")),
        ("shop", Window::on("@T", KIT).keys("\najjj")),
        ("smithy", Window::on("@B", KIT).keys("\najjj")),
        ("destinations", Window::on(FORK, "").keys(">")),
        ("chapter_end", Window::on(FORK, "").keys("h")),
        ("void_warning", Window::on("@+", "").keys("l")),
        ("died", Window::on("@+", KIT).keys("ly")),
        ("messages", Window::on("@1", "").keys("lggm")),
        ("overview", Window::on(YARD, "").keys("\t")),
        ("help", Window::on(YARD, "").keys("?")),
        ("menu", Window::on(YARD, "").keys("\x1b")),
    ]
}

#[test]
fn each_screen_looks_as_it_did() {
    for (name, mut window) in screens() {
        insta::assert_snapshot!(name, window.text());
    }
}

#[test]
fn a_step_into_deadly_reach_asks_first_and_enter_declines() {
    let mut window = Window::on("@.?", "").keys("l");
    assert!(window.text().contains("The living branch could kill you"));
    assert!(window.keys("\n").text().contains("turn 0"));
}

#[test]
fn a_slam_that_would_kill_the_player_asks_first() {
    assert!(
        Window::on("@t", "debug give giant_hammer \n debug set player.hp 80")
            .keys("sa")
            .text()
            .contains("could kill you")
    );
    assert!(
        !Window::on("@t", "debug give giant_hammer \n debug set player.hp 81")
            .keys("sa")
            .text()
            .contains("Are you sure")
    );
}

#[test]
fn a_held_y_cannot_answer_its_own_question() {
    assert!(Window::on("+.\n.@", "").keys("yyyy").text().contains("Are you sure?"));
}

#[test]
fn one_key_drinks_until_full() {
    let text = Window::on("@~", "move e \n debug set player.hp 100").keys("d").text();
    assert!(text.contains("150/150") && text.contains("turn 51"), "{text}");
}

#[test]
fn walking_into_a_merchant_greets_him_and_opens_his_shop() {
    let text = Window::on("@T", "").keys("l").text();
    assert!(text.contains("On offer") && text.contains("Traveller: \""), "{text}");
}

#[test]
fn a_vial_is_not_wasted_without_asking() {
    let use_slot = |setup: &str| {
        let mut window = Window::on("@.", &format!("debug give healing_vial \n {setup}"));
        window.0.press(KeyCode::F(1).into());
        window.text()
    };
    assert!(use_slot("").contains("would be wasted"));
    assert!(use_slot("debug set player.hp 100").contains("You regain"));
}

#[test]
fn the_overview_sends_the_player_to_the_chosen_place() {
    assert!(Window::on("@.....1", "").keys("\t\n").text().contains("You take a broadsword"));
}

#[test]
fn one_press_of_fight_is_one_turn() {
    assert_eq!(Window::on("@....t", "").keys("f").0.session.game().turn(), 1);
}

#[test]
fn changing_weather_keeps_to_one_line_of_the_log() {
    let mut window = Window::on("(weather: \"watchers_moods\")\n---\n@.", "").keys(&".".repeat(30));
    let log = std::mem::take(&mut window.0.session.sinks.log);
    assert_eq!(log.into_lines().collect::<Vec<_>>(), ["The sun breaks through."]);
}
