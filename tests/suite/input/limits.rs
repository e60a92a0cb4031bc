//! Input past a limit is refused, and a command that cannot finish says why.

use std::fs::File;

use designborne::{Content, Script};

use super::program::Folder;
use crate::scene::{Scene, build, content_with, scene};

#[test]
fn a_file_of_any_kind_past_its_size_is_refused() {
    let folder = Folder::with(&[("c/items.ron", "")]);
    for (file, args) in [
        ("a.map", "script - --map a.map"),
        ("c/items.ron", "script - --content c"),
        ("a.script", "script a.script"),
        ("a.ron", "script - --load a.ron"),
    ] {
        File::create(folder.path().join(file)).unwrap().set_len(1 << 30).unwrap();
        let outcome = folder.run(args, "");
        assert_eq!(outcome.status, 2, "{args}");
        assert!(outcome.err.contains("larger than the limit"), "{}", outcome.err);
    }
}

#[test]
fn content_past_a_limit_is_refused() {
    for (text, limit) in [
        ("{".repeat(65), "64 levels"),
        (format!("{{\"a\": (effects: [{}])}}", "Heal(1),".repeat(1001)), "1,000 entries"),
        (format!("{{{}}}", "\"a\": (),".repeat(100_001)), "200,000 values"),
    ] {
        let error = Content::builder().content("items.ron", text).build().unwrap_err();
        assert!(error.to_string().contains(limit), "{error}");
    }
}

#[test]
fn a_script_past_a_limit_is_refused() {
    for (text, limit) in [
        ("try ".repeat(65) + "wait", "64 levels"),
        (format!("take {}", "a".repeat(4096)), "4,096 bytes"),
        ("wait 10000001".into(), "10,000,000 times"),
        ("repeat 4000000000 ".repeat(5) + "look", "10,000,000 times"),
    ] {
        let error = Script::parse("long", text).expect_err(limit);
        assert!(error.to_string().contains(limit), "{error}");
    }
}

/// `S` is a foe that never moves or strikes, and the player wields a twig that never hits.
fn stalemate(grid: &str) -> Scene {
    let post = r#"{"post": (name: "post", look: (glyph: 'S'), hp: 9, behaviours: [])}"#;
    let twig = r#"{"twig": (name: "twig", look: (glyph: '/'), weapon: (damage: 1, hit: 0))}"#;
    let map = format!("(legend: {{'S': (actor: \"post\")}})\n---\n{grid}");
    let content = content_with(&map).content("creatures.ron", post).content("items.ron", twig);
    let mut scene = Scene::new(&build(content), 0);
    scene.run("debug give twig\nwield twig");
    scene
}

#[test]
fn a_goto_or_fight_that_gets_nowhere_ends_with_a_reason() {
    for (command, reason) in [("fight post", "going nowhere"), ("goto 2 0", "stays barred")] {
        let error = stalemate("@S.").game.run(command).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn a_goto_or_fight_with_no_way_there_is_refused_at_once() {
    for command in ["goto 2 0", "goto wandering_undead", "fight wandering_undead"] {
        let why = scene("@#.t").refused(command);
        assert!(why.contains("way"), "{command}: {why}");
    }
}

#[test]
fn a_repeat_ends_at_its_first_refusal() {
    let mut scene = scene("@..");
    let error = scene.game.run("repeat 10000000 move e").unwrap_err();
    assert!(error.to_string().contains("refused"), "{error}");
    assert_eq!((scene.at(), scene.game.turn()), ((2, 0), 2));
}
