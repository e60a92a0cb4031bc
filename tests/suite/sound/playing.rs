//! The real game in a terminal. It is only ever pointed at a socket in the test's own folder.

use std::fs;

use rustix::process::{Signal, kill_process};

use super::rendered;
use super::server::{EXCERPT, Server, address, best_fit, until};
use crate::input::program::Folder;
use crate::terminal::pty::{Pty, designborne};

const YARD: &[&str] = &["--map", "yard.map", "--seed", "1"];

fn yard() -> Folder {
    Folder::with(&[("yard.map", "(music: \"village\")\n---\n@.1......")])
}

fn play(folder: &Folder, args: &[&str]) -> Pty {
    play_with(folder, args, "PULSE_SERVER", &address(folder.path()))
}

/// With one `variable` that says where the server is.
fn play_with(folder: &Folder, args: &[&str], variable: &str, value: &str) -> Pty {
    let mut command = designborne(folder.path(), args);
    command.env_remove("DESIGNBORNE_NO_SOUND");
    command.env("HOME", folder.path());
    for name in ["PULSE_SERVER", "PULSE_RUNTIME_PATH", "XDG_RUNTIME_DIR", "PULSE_COOKIE"] {
        command.env_remove(name);
    }
    command.env(variable, value);
    let mut pty = Pty::spawn(command);
    pty.started();
    pty
}

/// Waits turn after turn until the log has `text`, and then checks that it is said only once.
#[track_caller]
fn plays_on_and_says_once(pty: &mut Pty, text: &str) {
    let mut turn = 0;
    let mut wait = |pty: &mut Pty| {
        turn += 1;
        pty.send(".").sees(&format!("turn {turn}")).parser.screen().contents()
    };
    until(text, || wait(pty).contains(text).then_some(()));
    let screen = (0..5).map(|_| wait(pty)).last().unwrap();
    let said = Vec::from_iter(screen.lines().filter(|it| it.contains("sound")).map(str::trim));
    assert_eq!(said, [text], "{screen}");
    pty.interrupt();
    pty.assert_as_found();
    assert_eq!(pty.parser.screen().contents().trim(), "");
}

#[track_caller]
fn hears(server: &Server, name: &str, tune: &[f32]) -> Vec<f32> {
    until(name, || Some(server.latest()).filter(|latest| best_fit(latest, tune).1 > 0.97))
}

fn without(mixed: &[f32], part: &[f32]) -> Vec<f32> {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let gain = dot(mixed, part) / dot(part, part);
    mixed.iter().zip(part).map(|(all, it)| all - gain * it).collect()
}

fn console(pty: &mut Pty, line: &str) {
    pty.send(":").sees("Console").send(&format!("{line}\r"));
    pty.until("the console to close", |screen| !screen.contents().contains("Console"));
}

#[test]
fn without_a_server_the_log_says_so_once() {
    let folder = yard();
    let mut pty = play(&folder, YARD);
    plays_on_and_says_once(&mut pty, "No sound: found no PulseAudio or PipeWire server.");
}

#[test]
fn a_server_that_never_answers_holds_up_neither_keys_nor_leaving() {
    let folder = yard();
    let listener =
        std::os::unix::net::UnixListener::bind(folder.path().join("pulse.sock")).unwrap();
    listener.set_nonblocking(true).unwrap();
    let mut pty = play(&folder, YARD);
    let _connection = until("a connection", || listener.accept().ok());
    pty.send(&"lh".repeat(100)).sees("turn 200").interrupt();
}

#[test]
fn the_server_is_found_however_the_environment_names_it() {
    for (variable, value, socket) in [
        ("PULSE_SERVER", "HERE/socket", "socket"),
        ("PULSE_SERVER", "unix:HERE/absent {1f2e}unix:HERE/socket", "socket"),
        ("PULSE_SERVER", "unix:HERE/a socket", "a socket"),
        ("PULSE_RUNTIME_PATH", "HERE", "native"),
        ("XDG_RUNTIME_DIR", "HERE", "pulse/native"),
    ] {
        let folder = yard();
        fs::create_dir(folder.path().join("pulse")).unwrap();
        let listener = std::os::unix::net::UnixListener::bind(folder.path().join(socket)).unwrap();
        listener.set_nonblocking(true).unwrap();
        let value = value.replace("HERE", folder.path().to_str().unwrap());
        let _pty = play_with(&folder, YARD, variable, &value);
        until(&value, || listener.accept().ok());
    }
}

#[test]
fn the_mute_key_and_the_volumes_are_stored() {
    let folder = yard();
    let mut pty = play(&folder, &[]);
    pty.send("Mo").sees("Music volume").choose("Music volume").sees("<  60 >");
    pty.send("\x1b[B\x1b[C\x1b[C\x1b[C").sees("< 100 >").interrupt();
    let stored = fs::read_to_string(folder.path().join("config.ron")).unwrap();
    for line in ["sound: false", "music_volume: 60", "effects_volume: 100"] {
        assert!(stored.contains(line), "{stored}");
    }
}

#[test]
#[ignore = "starts a PulseAudio server; .ci/run runs it"]
fn a_recording_has_the_village_tune_an_effect_over_it_and_another_tune_after_a_gate() {
    let folder = Folder::with(&[]);
    let [village, graveyard, take] =
        ["village", "graveyard", "take"].map(|it| rendered(&folder, it));
    let server = Server::start(folder.path());
    let mut pty = play(&folder, &["--new", "--seed", "1", "--debug"]);
    for line in ["god on", "give old_key", "give healing_vial", "goto burial_ground"] {
        console(&mut pty, line);
    }
    let before = hears(&server, "the village's tune", &village);
    assert!(best_fit(&before, &graveyard).1 < 0.8);

    // With either taken out of the recording, the other is what is left. A busy machine may drop
    // some samples, so it is tried until it comes through whole.
    let chime = &take[..EXCERPT / 2];
    until("the effect over the tune", || {
        console(&mut pty, "drop healing_vial");
        let dropped = server.now();
        until("the thud to pass", || (server.now() > dropped + 2 * EXCERPT).then_some(()));
        let pressed = server.now();
        console(&mut pty, "take");
        let taken = server.now();
        until("the effect to end", || (server.now() > taken + 2 * EXCERPT).then_some(()));
        let recording = server.since(pressed);
        let mixed = &recording[best_fit(chime, &recording).0..][..chime.len()];
        let (at, tune_fit) = best_fit(&without(mixed, chime), &village);
        let (_, effect_fit) = best_fit(chime, &without(mixed, &village[at..at + chime.len()]));
        (tune_fit > 0.9 && effect_fit > 0.9).then_some(())
    });

    console(&mut pty, "unlock");
    console(&mut pty, "travel burial_ground");
    let after = hears(&server, "the graveyard's tune", &graveyard);
    assert!(best_fit(&after, &village).1 < 0.8);

    pty.send("M").sees("Sound off.");
    until("the stream to close", || (!server.has_stream()).then_some(()));
    pty.send("M").sees("Sound on.");
    hears(&server, "the tune again", &graveyard);
    pty.interrupt();
}

#[test]
#[ignore = "starts a PulseAudio server; .ci/run runs it"]
fn play_goes_on_when_the_server_hangs_and_then_dies() {
    let folder = yard();
    let village = rendered(&folder, "village");
    let server = Server::start(folder.path());
    let mut pty = play(&folder, YARD);
    hears(&server, "the village's tune", &village);
    kill_process(server.pid(), Signal::STOP).unwrap();
    pty.send("?").sees("Help").send("\x1b[27u");
    drop(server);
    plays_on_and_says_once(&mut pty, "No sound: the sound server has stopped.");
}

#[test]
#[ignore = "starts a PulseAudio server; .ci/run runs it"]
fn the_menu_has_its_tune_and_no_sound_opens_no_stream() {
    let folder = yard();
    let menu = rendered(&folder, "menu");
    let server = Server::start(folder.path());
    let mut quiet = play(&folder, &[YARD, &["--no-sound"]].concat());
    quiet.send("llg").sees("You take");
    let taken = server.now();
    until("a second of recording", || (server.now() > taken + 44_100).then_some(()));
    assert!(!server.has_stream() && server.since(0).iter().all(|&it| it == 0.0));
    quiet.interrupt();

    let mut pty = play(&folder, &[]);
    hears(&server, "the menu's tune", &menu);
    pty.interrupt();
}
