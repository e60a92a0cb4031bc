//! Keys, the mouse and pasted text, as terminals send them.

use vt100::{MouseProtocolEncoding, MouseProtocolMode};

use super::playing::on_map;
use super::pty::{Pty, designborne};

const CENTRE: &str = "\x1b[E";

impl Pty {
    /// Opens the menu and closes it, after which all that was sent before has been dealt with.
    #[track_caller]
    pub fn settles_at(&mut self, turn: u32) -> &mut Self {
        self.send("\x1b[27u").sees("Back to the game").send("\r");
        self.until("the map", |screen| screen.contents().contains("Enter actions"));
        let screen = self.parser.screen().contents();
        assert!(
            screen.lines().any(|line| line.trim_end().ends_with(&format!("turn {turn}"))),
            "{screen}"
        );
        self
    }

    /// Presses and releases a button on `text`.
    #[track_caller]
    fn click(&mut self, button: u8, text: &str) -> &mut Self {
        let rows = self.sees(text).parser.screen().rows(0, 80);
        let find = |(row, y): (String, u16)| Some((row[..row.find(text)?].chars().count() + 1, y));
        let (x, y) = rows.zip(1..).find_map(find).unwrap();
        self.send(&format!("\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m"))
    }
}

pub fn with_config(config: &str, args: &[&str]) -> (tempfile::TempDir, Pty) {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("config.ron"), config).unwrap();
    std::fs::write(home.path().join("yard.map"), "@1.").unwrap();
    let pty = Pty::spawn(designborne(home.path(), args));
    (home, pty)
}

#[test]
fn a_press_and_its_release_move_once() {
    let (_home, mut pty) = on_map("@....");
    pty.send("\x1b[108;1:1u\x1b[108;1:3u\x1b[1;1:1C\x1b[1;1:3C").settles_at(2).sees("··@··");
}

#[test]
fn the_keypad_works_with_numlock_off() {
    let (_home, mut pty) = on_map("...\n.@.\n...");
    let there_and_back = "\x1b[H\x1b[6~\x1b[5~\x1b[F\x1b[1~\x1b[6~\x1b[5~\x1b[4~";
    pty.send(there_and_back).settles_at(8).sees("·@·");
    pty.send(CENTRE).send("\x1bOE\x1b[G").settles_at(11).sees("·@·");
    pty.send("\x1b[2~\x1b[3~\x1b[1;2E").settles_at(11);
}

#[test]
fn an_altgr_symbol_can_be_a_key() {
    let (_home, mut pty) = with_config(r#"(keys: {"wait": ["€", "|"]})"#, &["--map", "yard.map"]);
    pty.sees("turn 0").send("€|\x1b[27;7;124~.").settles_at(3);
}

#[test]
fn a_paste_is_text_in_a_field_and_nothing_elsewhere() {
    let (_home, mut pty) = with_config("", &[]);
    pty.sees("New game").send("\x1b[200~e\x1b[201~n").sees("Permadeath");
    assert!(pty.parser.screen().bracketed_paste());
    pty.send("\x1b[200~Ada Quill\rsecond line\x1b[201~").sees("Ada Quill");
    assert!(!pty.parser.screen().contents().contains("second"));

    let (_home, mut pty) = on_map("@....");
    pty.send(&format!("\x1b[200~{}\x1b[201~", "ll\x1b[C\ri.".repeat(2000))).settles_at(0);
}

#[test]
fn piled_up_keys_do_not_answer_a_question() {
    let (_home, mut pty) = on_map("@..+");
    pty.send("llllly\ry").sees("Are you sure?").send("\r").settles_at(2).sees("150/150");
}

#[test]
fn piled_up_keys_buy_nothing_at_a_counter() {
    let (_home, mut pty) = on_map("..@\n...\nT..");
    pty.send(&"b".repeat(30)).sees("> a) Talk");
    pty.send("\x1b[B").sees("> b) ").send("\x1b[B").sees("> c) ");
    assert!(!pty.parser.screen().contents().contains("afford"));
}

#[test]
fn piled_up_keys_stop_when_an_enemy_comes_into_view() {
    let (_home, mut pty) = on_map(&format!("@{}t", ".".repeat(40)));
    pty.send(&"l".repeat(80)).sees("undead");
    pty.send("\x1b[27u").sees("Back to the game").sees("150/150");
    let screen = pty.parser.screen().contents();
    assert!(!screen.contains("You hit") && !screen.contains("You miss"), "{screen}");
}

#[test]
fn piled_up_keys_all_count_on_safe_ground() {
    let (_home, mut pty) = on_map(&format!("@{}", ".".repeat(40)));
    pty.send(&"l".repeat(30)).settles_at(30);
}

#[test]
fn the_mouse_works_the_menus_and_can_be_turned_off() {
    let (home, mut pty) = with_config("", &["--no-sound", "--no-animation"]);
    let screen = pty.sees("New game").parser.screen();
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::ButtonMotion);
    assert_eq!(screen.mouse_protocol_encoding(), MouseProtocolEncoding::Sgr);
    pty.click(0, "Options").sees("> a) Colours").send("\x1b[<65;1;1M").sees("> b) Colour-blind");
    pty.click(0, "Mouse").sees("> f) Mouse");
    assert_eq!(pty.parser.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    let stored = std::fs::read_to_string(home.path().join("config.ron")).unwrap();
    assert!(stored.contains("mouse: false") && stored.contains("sound: true"), "{stored}");
}

#[test]
fn a_left_click_on_the_map_describes_and_costs_no_turn() {
    let (_home, mut pty) = on_map("@..1");
    pty.click(0, "·)").send("l").sees("110 damage").sees("turn 0");
}

#[test]
fn the_mouse_is_given_back_on_leaving() {
    let (_home, mut pty) = with_config("", &[]);
    assert_eq!(pty.click(0, "Exit").exit_code(), 0);
    assert_eq!(pty.parser.screen().mouse_protocol_mode(), MouseProtocolMode::None);
}

#[test]
fn a_key_bound_in_the_options_works_is_shown_and_is_kept() {
    let (home, mut pty) = with_config("", &["--map", "yard.map"]);
    pty.sees("turn 0").send("l").sees("g take").send("\x1b");
    pty.click(0, "Options").click(0, "Keys").click(0, "Take what lies").click(0, "Add a key");
    pty.sees("Press the new key").send("x").sees("x is the only key").send("y").sees("x g ,");
    assert_eq!(pty.send("\x03").exit_code(), 0);

    let mut pty = Pty::spawn(designborne(home.path(), &["--map", "yard.map"]));
    pty.sees("turn 0").send("l").sees("x take").send("x").sees("110 damage");
    pty.send("?").sees("x g ,").sees("(no key)");
}

#[test]
fn a_mistake_in_the_keys_is_shown_and_the_file_left_alone() {
    let config = "(keys: {\n\"take\": [\"t\"],\n\"look\": [\"t\"]})";
    let (home, mut pty) = with_config(config, &[]);
    pty.sees("config.ron:3:10").sees("already the key for \"take\"");
    pty.send("\roa").sees("Not stored");
    assert_eq!(std::fs::read_to_string(home.path().join("config.ron")).unwrap(), config);
}

#[test]
fn a_signal_suspends_the_game_and_restores_the_terminal() {
    let (home, mut pty) = on_map("@..");
    pty.send("l").sees("turn 1");
    let pid = rustix::process::Pid::from_raw(pty.child.process_id().unwrap() as i32).unwrap();
    rustix::process::kill_process(pid, rustix::process::Signal::HUP).unwrap();
    assert_eq!(pty.exit_code(), 0);
    assert!(!pty.parser.screen().alternate_screen());
    Pty::spawn(designborne(home.path(), &[])).sees("Continue").send("c").sees("turn 1");
}
