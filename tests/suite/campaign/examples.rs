//! The scripts in `tests/scripts`.

use std::fs;
use std::ops::Range;
use std::path::Path;

use designborne::{Content, Game, Script};

use crate::scene::build;

#[test]
fn every_example_script_holds() {
    check_example_scripts(0..1);
}

pub fn check_example_scripts(seeds: Range<u64>) {
    let content = build(Content::builder());
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scripts");
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    for path in paths {
        let script = Script::parse(&path.display().to_string(), fs::read(&path).unwrap())
            .unwrap_or_else(|error| panic!("{error}"));
        for seed in seeds.clone() {
            let mut game = Game::new(&content, seed).unwrap();
            script.run(&mut game).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        }
    }
}
