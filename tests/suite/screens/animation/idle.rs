//! What moves by itself.

use std::collections::BTreeSet;

use super::{ASCII, Frame, arena};

/// How many looks the first tile that shows `glyph` has, and which characters.
fn looks(map: &str, settings: &str, glyph: &str) -> (usize, String) {
    let mut window = arena(map, settings, "");
    let at = window.frame().find(glyph).unwrap();
    let frames = window.wait(5000);
    let cells = frames.iter().map(|it| &it.buffer[at]);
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
    let field = format!("@...........\n+++q........{}", "\n............".repeat(8));
    let mut window = arena(&format!("weather: \"watchers_moods\",;{field}"), "", "wait 3");
    let frames = window.wait(3000);
    assert!(BTreeSet::from_iter(frames.iter().map(Frame::map)).len() > 9);
    assert!(frames.iter().all(|it| it.map().contains("+++q")));
    assert!(frames.iter().any(|it| ['\'', ',', '.'].iter().all(|&drop| it.map().contains(drop))));
}
