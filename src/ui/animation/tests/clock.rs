//! When things are drawn, and what a key does to them.

use ratatui::layout::Position;

use super::{Film, STILL};
use crate::ui::Next;
use crate::ui::keys::{Gesture, Pointer};

const YARD: &str = "......\n......\n.@q...\n......";
const CLUB: &str = "debug give t_club; wield t_club";

#[test]
fn a_keys_own_frame_is_the_one_that_it_has_without_animation() {
    let [mut moving, mut still] = ["", STILL].map(|config| Film::of(YARD, config, CLUB));
    for key in ["l", "l", "j", "i", "Esc", "k", "l"] {
        assert!(moving.press(key) == still.press(key), "{key}");
        moving.wait(120);
    }
}

#[test]
fn a_key_cuts_an_animation_short_and_still_counts() {
    let mut film = Film::of(YARD, "", CLUB);
    let me = film.press("l").find("@").unwrap();
    assert!(film.wait(100)[1].find("-40").is_some());
    let frame = film.press("h");
    assert_eq!(frame.find("@"), Some(Position::new(me.x - 1, me.y)));
    assert!(frame.find("-40").is_none() && frame.reversed().is_empty());
    assert_eq!(film.app.delay(), None);
}

#[test]
fn the_end_of_a_click_cuts_nothing_short() {
    let mut film = Film::of(YARD, "", CLUB);
    let at = film.press("l").find("q").unwrap();
    film.app.press(Pointer { gesture: Gesture::Release, at }.into());
    assert_eq!(film.wait(50)[0].reversed(), "q");
}

#[test]
fn without_input_all_comes_to_rest_in_its_usual_look_until_the_next_key() {
    let mut film = Film::of("@w+^U", "", "");
    let usual = film.frame.clone();
    let frames = film.wait(60_000);
    assert_eq!(frames.len(), 80, "four a second for twenty seconds");
    assert!(frames[..4].iter().any(|it| *it != usual) && frames[79] == usual);
    assert_eq!(film.app.delay(), None);
    assert!(film.press("F12") == usual);
    assert_eq!(film.wait(1000).len(), 4);
}

#[test]
fn nothing_is_drawn_unasked_with_animation_off_or_nothing_that_moves() {
    assert_eq!(Film::of("@.q", "", "").app.delay(), None);
    let mut film = Film::of("@U+w", STILL, CLUB);
    film.press("l");
    assert_eq!(film.app.delay(), None);
}

#[test]
fn the_hash_is_the_same_with_animation_and_without() {
    let map = "weather: \"watchers_moods\",;.w..t\n@Q..^\n+....";
    let hashes = ["", STILL].map(|config| {
        let mut film = Film::of(map, config, CLUB);
        let keys = ["l", "l", ".", "l", "k", "j", "j", "y", "Enter", "l"].into_iter().zip(1..);
        let frames: usize =
            keys.map(|(key, nth)| (film.press(key), film.wait(nth * 70)).1.len()).sum();
        assert_eq!(frames > 0, config.is_empty());
        film.app.session().game().hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn a_replay_plays_blows_to_their_end_and_keeps_its_pace() {
    for config in ["", STILL] {
        let mut film = Film::open(YARD, config, |home| {
            let script = "debug give t_club\nwield t_club\nattack e\nwait 20";
            std::fs::write(home.join("a.script"), script).unwrap();
            Next::Replay(home.join("a.script"))
        });
        film.show();
        let frames = film.wait(1200);
        assert!(frames.last().unwrap().text().contains("Replay 12/23"), "{}", film.frame.text());
        let numbers = frames.iter().filter(|it| it.find("-40").is_some()).count();
        assert_eq!(numbers, if config == STILL { 0 } else { 14 });
    }
}

#[test]
fn a_replay_stops_at_the_first_wrong_hash_and_says_why() {
    let mut film = Film::open(YARD, STILL, |home| {
        let script = "rules 0123456789abcdef\nwait 2\nexpect hash == 0123456789abcdef\nwait 5";
        std::fs::write(home.join("a.script"), script).unwrap();
        Next::Replay(home.join("a.script"))
    });
    film.show();
    film.wait(1200);
    let screen = film.frame.text();
    for part in ["Replay 2/2, stopped short", "stops at line 3", "other rules"] {
        assert!(screen.contains(part), "{screen}");
    }
}
