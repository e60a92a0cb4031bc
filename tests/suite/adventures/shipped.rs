//! The example adventure, and each recipe in the docs.

use std::path::Path;

use designborne::{Adventure, Script, Severity};

use crate::input::program::Folder;

/// It has no fault and no warning, and every script in it passes.
fn assert_sound(folder: &Path, what: &str) {
    let content = Adventure::open(folder).unwrap().content();
    let mut faults = content.check();
    faults.retain(|fault| fault.severity() != Severity::Note);
    assert_eq!(faults, [], "{what}");
    let files = folder.join("tests").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let scripts =
        Vec::from_iter(files.filter(|it| it.extension().is_some_and(|it| it == "script")));
    assert!(!scripts.is_empty(), "{what}");
    for path in scripts {
        let script = Script::parse(&path.display().to_string(), std::fs::read(&path).unwrap());
        let script = script.unwrap_or_else(|error| panic!("{what}: {error}"));
        let mut game = script.new_game(content.clone()).unwrap();
        script.run(&mut game).unwrap_or_else(|error| panic!("{what}: {error}"));
    }
}

#[test]
fn the_example_adventure_checks_and_passes_its_tests() {
    assert_sound(&Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/lighthouse"), "the example");
}

#[test]
fn every_recipe_checks_and_does_what_its_script_says() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/recipes.md"));
    let page = page.unwrap().replace('\r', "");
    let recipes = Vec::from_iter(page.split("\n## ").skip(1));
    assert!(recipes.len() >= 15);
    for recipe in recipes {
        let heading = recipe.lines().next().unwrap();
        let files = recipe.split("```").skip(1).step_by(2).map(|block| {
            let (label, text) = block.split_once('\n').unwrap();
            (label.split_once(" file=").expect(heading).1, text)
        });
        assert_sound(Folder::with(&Vec::from_iter(files)).path(), heading);
    }
}
