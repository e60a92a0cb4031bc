//! What moves by itself.

use std::collections::BTreeSet;

use super::{ASCII, Film, Frame};
use crate::content::Content;

/// How many looks the first tile that shows `glyph` has, and which characters.
fn looks(map: &str, config: &str, glyph: &str) -> (usize, String) {
    let mut film = Film::of(map, config, "");
    let at = film.frame.find(glyph).unwrap();
    let frames = film.wait(5000);
    let cells = frames.iter().map(|it| &it.0[at]);
    let characters = BTreeSet::from_iter(cells.clone().map(|it| it.symbol()));
    (BTreeSet::from_iter(cells.map(|it| format!("{it:?}"))).len(), String::from_iter(characters))
}

#[test]
fn water_ripples_in_ascii_too() {
    assert_eq!(looks("@w", "", "≈").1, "~≈");
    assert_eq!(looks("@w", ASCII, "w").1, "w~");
    assert_eq!(looks("@~", "", "~").1, "-~");
}

#[test]
fn creatures_and_hazards_move_but_keep_their_characters() {
    for (map, glyph) in [("@U", "U"), ("@+", "+"), ("@c", "░"), ("@^", "^")] {
        let (count, characters) = looks(map, "", glyph);
        assert!(count > 2 && characters == glyph, "{map}: {count} looks, as {characters}");
    }
    assert_eq!(looks("@+q", "", "q").0, 1);
    assert_eq!(looks("@+", "", "@").0, 1);
}

#[test]
fn rain_falls_on_new_tiles_and_never_on_a_hazard() {
    let mut film =
        Film::of("weather: \"watchers_moods\",;@.......\n+++q....\n........", "", "wait 3");
    let frames = film.wait(3000);
    assert!(BTreeSet::from_iter(frames.iter().map(Frame::map)).len() > 9);
    assert!(frames.iter().all(|it| it.map().contains("+++q")));
    assert!(frames.iter().any(|it| ['\'', ',', '.'].iter().all(|&drop| it.map().contains(drop))));
}

#[test]
fn any_cycle_plays_and_a_bad_frame_is_an_error_at_its_place() {
    let ground = |motion: &str| {
        let text = format!("{{\"t_odd\": (name: \"odd\", look: (glyph: 'o',\nmotion: {motion}))}}");
        Content::builder().content("grounds/odd.ron", text).build()
    };
    let error = ground("(frames: [(light: 101)])").err().unwrap().to_string();
    assert!(error.contains("odd.ron:2") && error.contains("from -100"), "{error}");
    for motion in ["(frames: [], hold: 0)", "(frames: [()], hold: 4294967295, rolls: true)"] {
        let content = ground(motion).unwrap();
        let look = &content.0.grounds[crate::content::GroundId::new("t_odd")].look;
        let mut canvas = crate::ui::DrawContext::new(
            crate::ui::settings::Settings::usual().clone(),
            crate::ui::terminal::Depth::None,
        );
        canvas.beat = 7;
        let beat = crate::ui::animation::idle::Beat::of(&canvas);
        let usual = ('o', Default::default());
        assert_eq!(
            beat.animate(look.motion.as_ref().unwrap(), super::Pos::new(3, 4), usual),
            usual
        );
    }
}
