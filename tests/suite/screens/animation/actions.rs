//! What follows an action.

use ratatui::layout::{Position, Rect};

use super::{ASCII, Frame, arena, track};

const CLUB: &str = "debug give t_club; wield t_club";

fn field(row: &str) -> String {
    let open = ".".repeat(row.len());
    [&*open, &open, &open, row, &open, &open, &open].join("\n")
}

/// The frames after `command`, and where the player stood before it.
fn play(row: &str, setup: &str, command: &str) -> (Vec<Frame>, Position) {
    let mut window = arena(&field(row), "", setup);
    let me = window.frame().find("@").unwrap();
    (window.frames_after(command), me)
}

#[test]
fn a_hit_flashes_without_colour_and_its_number_floats_up_and_goes() {
    let (frames, me) = play("..@q..", CLUB, "attack e");
    assert_eq!(frames[0].reversed(), "q");
    assert_eq!(track(&frames, "-40", me), [(0, -1), (0, -2)]);
    let last = frames.last().unwrap();
    assert!(last.reversed().is_empty() && last.find("-40").is_none());
}

#[test]
fn a_miss_a_wound_and_a_healing_each_have_their_figure() {
    let shows = |frames: &[Frame], text| frames.iter().any(|it| it.find(text).is_some());
    let (frames, _) = play("...@Q...", "debug give t_straw; wield t_straw", "attack e");
    assert!(frames.iter().any(|it| it.find("miss").is_some() && it.find("-7").is_some()));
    assert!(frames.iter().all(|it| ["", "@"].contains(&&*it.reversed())));
    let (frames, _) = play("..@..", "debug give t_nut; debug set player.hp 9", "use t_nut");
    assert!(shows(&frames, "+10") && !shows(&frames, "-"));
}

#[test]
fn an_arrow_crosses_each_tile_before_it_lands() {
    let (frames, me) = play("@....q..", "debug give t_bow; wield t_bow", "attack");
    assert_eq!(track(&frames[..4], "-", me), [(1, 0), (2, 0), (3, 0), (4, 0)]);
    assert_eq!(frames.iter().position(|it| it.reversed() == "q"), Some(4));
}

#[test]
fn a_spell_flies_and_bursts_in_its_own_look() {
    for (settings, bolt) in [("", "•"), (ASCII, "%")] {
        let mut window = arena(&field("@...q.."), settings, "debug give t_wand");
        let me = window.frame().find("@").unwrap();
        let frames = window.frames_after("use t_wand");
        assert_eq!(track(&frames[..3], bolt, me), [(1, 0), (2, 0), (3, 0)]);
        assert!(frames[3].map().contains(&format!("{bolt}q{bolt}")), "{}", frames[3].map());
    }
}

#[test]
fn great_slam_sends_a_shock_outward() {
    let (frames, _) = play("..@q...", CLUB, "skill great_slam e");
    assert!(frames[0].map().contains("@q-·"), "{}", frames[0].map());
    assert!(frames[2].map().contains("-@q·-"), "{}", frames[2].map());
    assert!(frames[0].reversed() == "@q" && frames[4].find("-20").is_some());
}

#[test]
fn a_jump_arcs_over_and_a_swing_under() {
    let rows = |frames: &[Frame], me: Position| {
        let has_hero = |y: &u16| {
            frames.iter().any(|it| it.map().lines().nth((*y).into()).unwrap().contains('@'))
        };
        Vec::from_iter((0..18).filter(has_hero).map(|y| i32::from(y) - i32::from(me.y)))
    };
    let (frames, me) = play("@cc.", "debug flag high_jump", "skill high_jump e");
    assert_eq!(rows(&frames, me), [-1, 0]);
    let (frames, me) = play("@IccccI.", "debug give whip", "skill swing 7 3");
    assert_eq!(rows(&frames, me), [0, 1, 2]);
}

#[test]
fn nothing_covers_a_creature_a_hazard_or_a_deadly_reach() {
    let crowd = "+q+q+....\nq+q+q.?..\n@..+..q+.\n+q+q+q+q.";
    for (setup, command) in [
        (CLUB, "skill great_slam n"),
        ("debug give t_bow; wield t_bow", "attack 6 2"),
        ("debug give t_wand", "use t_wand 6 2"),
    ] {
        let mut window = arena(crowd, "", setup);
        let frames = window.frames_after(command);
        let rest = frames.last().unwrap().map();
        assert!(rest.contains('×') && frames.iter().any(|it| it.map() != rest), "{command}");
        for frame in &frames {
            let is_kept = |(still, now): (char, char)| still == now || !"@q?+×".contains(still);
            assert!(rest.chars().zip(frame.map().chars()).all(is_kept), "{}", frame.map());
        }
    }
}

#[test]
fn in_a_battle_a_portrait_flashes_and_shakes_under_its_number() {
    let mut window = arena("combat: Battle,;@U", "", CLUB);
    window.press("Right");
    let opening = window.wait(2000);
    let still = window.press("a");
    let frames = window.wait(1000);
    let face = Rect::new(20, 1, 40, 6);
    let has_number = |frame: &Frame| frame.text_in(face).contains(" -40 ");
    assert!(has_number(&opening[0]), "the blow that begins it is played too");
    assert!(!has_number(&still) && has_number(&frames[0]), "{}", frames[0].text());
    let inks = |frame: &Frame| Vec::from_iter(face.positions().map(|at| frame.buffer[at].fg));
    assert_ne!(frames[0].text_in(face), frames[1].text_in(face));
    assert_eq!(frames[0].text_in(face), frames[2].text_in(face));
    assert_ne!(inks(&frames[0]), inks(&frames[2]));
    assert!(!has_number(frames.last().unwrap()));
}

#[test]
fn waking_waits_for_the_death_screen_to_close_and_then_spreads() {
    let mut window = arena(&field("......@+....."), "", "");
    window.press("l");
    assert!(window.press("y").text().contains("YOU DIED"));
    window.wait(3000);
    let me = window.press("Enter").find("@").unwrap();
    let frames = window.wait(1500);
    assert_eq!(frames[0].reversed(), "@");
    let farthest = |frame: &Frame| {
        let glints = Frame::MAP.positions().filter(|&at| frame.buffer[at].symbol() == "*");
        glints.map(|at| at.x.abs_diff(me.x)).max()
    };
    assert!(farthest(&frames[5]) > farthest(&frames[1]));
    assert_eq!(farthest(frames.last().unwrap()), None);
}

#[test]
fn every_act_survives_any_size() {
    for (header, command) in [("", "skill great_slam e"), ("combat: Battle,", "use t_wand")] {
        let mut window = arena(&format!("{header};@U"), "", &format!("debug give t_wand; {CLUB}"));
        window.press("Right");
        window.driver.app.session().run_line(command);
        window.press("F12");
        for (width, height) in [(1, 1), (80, 24), (81, 30), (300, 100), (80, 36), (79, 100)] {
            window.size = (width, height);
            assert_eq!(window.wait(100).len(), 2, "{command} at {width}x{height}");
        }
    }
}
