//! Saves that cannot be trusted are refused, and left as they are.

use std::fs;

use designborne::{Content, Game};
use xxhash_rust::xxh3::xxh3_64;

use crate::input::program::Folder;
use crate::scene::scene;

/// Each spoilt copy of a save, with a word that its refusal must have.
pub fn spoilt(save: &str) -> [(Vec<u8>, &'static str); 5] {
    [
        (save[..save.len() / 2].into(), "damaged"),
        (save.replace("deaths:0", "deaths:7").into(), "damaged"),
        (save.replacen("version: 2", "version: 3", 1).into(), "newer"),
        (Vec::new(), "damaged"),
        (b"Dear diary".into(), "damaged"),
    ]
}

#[test]
fn a_spoilt_save_is_refused_by_name_and_left_as_it_was() {
    let folder = Folder::with(&[]);
    let path = folder.path().join("a.ron");
    for (bytes, word) in spoilt(&scene("@.t").game.save()) {
        fs::write(&path, &bytes).unwrap();
        let outcome = folder.run("script - --load a.ron --save a.ron", "wait");
        assert_eq!(outcome.status, 2);
        assert!(outcome.err.contains(word) && outcome.err.contains("a.ron"), "{}", outcome.err);
        assert_eq!((fs::read(&path).unwrap(), folder.file_count()), (bytes, 1));
    }
}

#[test]
fn a_cut_or_a_changed_byte_anywhere_is_noticed() {
    let save = scene("@.t").game.save().trim_end().as_bytes().to_vec();
    for at in 0..save.len() {
        assert!(Game::load(&save[..at], Content::builder()).is_err(), "cut at {at}");
        let mut garbled = save.clone();
        garbled[at] ^= 0x11;
        assert!(Game::load(garbled, Content::builder()).is_err(), "changed at {at}");
    }
}

#[test]
fn the_refusal_points_to_the_save_before() {
    let folder = Folder::with(&[]);
    folder.events("--save a.ron", "wait");
    folder.events("--load a.ron --save a.ron", "wait");
    fs::write(folder.path().join("a.ron"), "(").unwrap();
    assert!(folder.run("script - --load a.ron", "").err.contains("a.ron.bak"));
    assert_eq!(folder.last_state("--load a.ron.bak", "")["turn"], 1);
}

/// Gives an edited save the checksum that it would have had.
pub fn resealed(save: &str) -> String {
    let (head, rest) = save.split_once("\nchecksum:").unwrap();
    let (_, body) = rest.split_once('\n').unwrap();
    format!("{head}\nchecksum: \"{:016x}\",\n{body}", xxh3_64(body.as_bytes()))
}

fn reloaded(game: &Game) -> Game {
    Game::load(game.save(), Content::builder()).unwrap()
}

#[test]
fn whatever_opens_with_a_figure_changed_is_the_same_after_another_save() {
    let mut game = scene("@a.t$.B\n$..t..a").game;
    game.run("move e \n take").unwrap();
    let save = game.save();
    let world = save.find("world:").unwrap();
    let is_digit = |c: char| c.is_ascii_digit();
    let figures = save.match_indices(is_digit).map(|(at, _)| at);
    let mut opened = 0;
    for at in figures.filter(|&at| at > world && !save[..at].ends_with(is_digit)) {
        let head = &save[..at];
        let tail = save[at..].trim_start_matches(is_digit);
        for figure in [0, 1, 4] {
            let edited = resealed(&format!("{head}{figure}{tail}"));
            let Ok(game) = Game::load(&edited, Content::builder()) else { continue };
            assert_eq!(reloaded(&game).hash(), game.hash(), "{edited}");
            opened += 1;
        }
    }
    assert!(opened > 100, "only {opened} opened");
}

#[test]
fn a_stored_level_that_does_not_hold_together_is_refused() {
    let save = include_str!("../../formats/v2_cellar.save");
    for (old, new, cause) in [
        ("rows:[\"A", "rows:[\"", "differ in width"),
        ("rows:[\"A", "rows:[\"!", "no terrain"),
        ("],start:(", "],start:(-1", "outside its level"),
    ] {
        let spoilt = resealed(&save.replacen(old, new, 1));
        let error = Game::load(spoilt, Content::builder()).unwrap_err().to_string();
        assert!(error.contains("damaged") && error.contains(cause), "{error}");
    }
}
