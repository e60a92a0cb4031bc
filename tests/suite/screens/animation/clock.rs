//! When things are drawn, and what a key does to them.

use designborne::testing::{Gesture, Next};
use ratatui::layout::Position;

use super::{STILL, arena, open};

const YARD: &str = "......\n......\n.@q...\n......";
const CLUB: &str = "debug give t_club; wield t_club";

#[test]
fn a_keys_own_frame_is_the_one_that_it_has_without_animation() {
    let [mut moving, mut still] = ["", STILL].map(|settings| arena(YARD, settings, CLUB));
    for key in ["l", "l", "j", "i", "Esc", "k", "l"] {
        assert!(moving.press(key) == still.press(key), "{key}");
        moving.wait(120);
    }
}

#[test]
fn a_key_cuts_an_animation_short_and_still_counts() {
    let mut window = arena(YARD, "", CLUB);
    let me = window.press("l").find("@").unwrap();
    assert!(window.wait(100)[1].find("-40").is_some());
    let frame = window.press("h");
    assert_eq!(frame.find("@"), Some(Position::new(me.x - 1, me.y)));
    assert!(frame.find("-40").is_none() && frame.reversed().is_empty());
    assert_eq!(window.driver.app.delay(), None);
}

#[test]
fn the_end_of_a_click_cuts_nothing_short() {
    let mut window = arena(YARD, "", CLUB);
    let at = window.press("l").find("q").unwrap();
    window.driver.point(Gesture::Release, at);
    assert_eq!(window.wait(50)[0].reversed(), "q");
}

#[test]
fn without_input_all_comes_to_rest_in_its_usual_look_until_the_next_key() {
    let mut window = arena("@w+^U", "", "");
    let usual = window.frame();
    let frames = window.wait(60_000);
    assert_eq!(frames.len(), 80, "four a second for twenty seconds");
    assert!(frames[..4].iter().any(|it| *it != usual) && frames[79] == usual);
    assert_eq!(window.driver.app.delay(), None);
    assert!(window.press("F12") == usual);
    assert_eq!(window.wait(1000).len(), 4);
}

#[test]
fn nothing_is_drawn_unasked_with_animation_off_or_nothing_that_moves() {
    assert_eq!(arena("@.q", "", "").driver.app.delay(), None);
    let mut window = arena("@U+w", STILL, CLUB);
    window.press("l");
    assert_eq!(window.driver.app.delay(), None);
}

#[test]
fn the_hash_is_the_same_with_animation_and_without() {
    let map = "weather: \"watchers_moods\",;.w..t\n@Q..^\n+....";
    let hashes = ["", STILL].map(|settings| {
        let mut window = arena(map, settings, CLUB);
        let keys = ["l", "l", ".", "l", "k", "j", "j", "y", "Enter", "l"].into_iter().zip(1..);
        let frames: usize =
            keys.map(|(key, nth)| (window.press(key), window.wait(nth * 70)).1.len()).sum();
        assert_eq!(frames > 0, settings.is_empty());
        window.game().hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn a_replay_plays_blows_to_their_end_and_keeps_its_pace() {
    for settings in ["", STILL] {
        let mut window = open(YARD, settings, |home| {
            let script = "debug give t_club\nwield t_club\nattack e\nwait 20";
            std::fs::write(home.join("a.script"), script).unwrap();
            Next::Replay(home.join("a.script"))
        });
        window.show();
        let frames = window.wait(1200);
        assert!(
            frames.last().unwrap().text().contains("Replay 12/23"),
            "{}",
            window.frame().text()
        );
        let numbers = frames.iter().filter(|it| it.find("-40").is_some()).count();
        assert_eq!(numbers, if settings == STILL { 0 } else { 14 });
    }
}

#[test]
fn a_replay_stops_at_the_first_wrong_hash_and_says_why() {
    let mut window = open(YARD, STILL, |home| {
        let script = "rules 0123456789abcdef\nwait 2\nexpect hash == 0123456789abcdef\nwait 5";
        std::fs::write(home.join("a.script"), script).unwrap();
        Next::Replay(home.join("a.script"))
    });
    window.show();
    window.wait(1200);
    let screen = window.frame().text();
    for part in ["Replay 2/2, stopped short", "stops at line 3", "other rules"] {
        assert!(screen.contains(part), "{screen}");
    }
}
