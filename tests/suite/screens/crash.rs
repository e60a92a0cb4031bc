//! No input crashes the game, so the test runs itself again in a pseudo-terminal and panics there.

use std::io::Read;
use std::num::NonZeroU16;
use std::path::Path;
use std::{env, fs};

use designborne::testing::{Driver, Launch, Next};
use designborne::{Content, Script};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

const HOME_TO_CRASH_IN: &str = "DESIGNBORNE_TEST_CRASH";

fn play_three_turns_and_panic(home: &Path) {
    let mut driver = Driver::open(home, Launch::default(), Next::Quick);
    for _ in 0..3 {
        driver.press(".");
    }
    println!("{}", driver.in_terminal(|| panic!("the dream tore")).unwrap_err());
}

#[test]
fn a_panic_restores_the_terminal_and_names_a_recording_that_replays() {
    if let Some(home) = env::var_os(HOME_TO_CRASH_IN) {
        return play_three_turns_and_panic(home.as_ref());
    }
    let folder = tempfile::tempdir().unwrap();
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["screens::crash", "--nocapture"]);
    command.env(HOME_TO_CRASH_IN, folder.path());
    command.env("RUST_BACKTRACE", "0");
    let pair = native_pty_system().openpty(PtySize { cols: 200, ..PtySize::default() }).unwrap();
    let found = pair.master.get_termios().unwrap();
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut output = String::new();
    pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
    assert!(child.wait().unwrap().success(), "{output}");

    let [rows, columns] = [24, 200].map(|cells| NonZeroU16::new(cells).unwrap());
    let mut parser = vt100::Parser::new(rows, columns, 0);
    parser.process(output.as_bytes());
    let screen = parser.screen();
    let shown = parser.screen().contents();
    assert!(output.contains("\x1b[?1049h"), "it never took the terminal over");
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(pair.master.get_termios().unwrap(), found);
    assert!(shown.contains("the dream tore"), "{shown}");

    let recording = fs::read(shown.split('"').nth(1).expect(&shown)).unwrap();
    let script = Script::parse("recording", recording).unwrap();
    let mut game = script.new_game(Content::builder()).unwrap();
    script.run(&mut game).unwrap();
    assert_eq!(game.turn(), 3);

    let mut driver = Driver::open(folder.path(), Launch::default(), Next::Title);
    driver.press("c");
    assert_eq!(
        driver.app.session().game().turn(),
        2,
        "Continue leaves out the action that crashed"
    );
}
