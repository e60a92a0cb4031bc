//! Generated levels in play, and vaults in an author's hands.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use designborne::Content;
use serde_json::Value;

use crate::scene::{Scene, build};

fn start_on(map: &str, seed: u64) -> Scene {
    Scene::new(&build(Content::builder().start(map)), seed)
}

fn stairs(scene: &Scene) -> Vec<(i32, i32)> {
    scene.state().gates.iter().map(|gate| (gate.x, gate.y)).collect()
}

/// The exit status, and all that was printed.
fn program(folder: &Path, arguments: &str, script: &str) -> (Option<i32>, String) {
    let mut command = cargo_bin_cmd!("designborne");
    command.current_dir(folder).args(arguments.split(' ')).write_stdin(script);
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn with_vault(text: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("maps/vaults")).unwrap();
    fs::write(folder.path().join("maps/vaults/mine.map"), text).unwrap();
    folder
}

#[test]
fn stairs_go_both_ways_and_each_section_ends_in_a_way_out() {
    for (section, depth) in [("cellar", 4), ("sewer", 4), ("crypt", 5)] {
        let mut scene = start_on(&format!("{section}_1"), 5);
        let outside = |scene: &Scene| {
            let gates = scene.state().gates.into_iter();
            gates.flat_map(|gate| gate.to).find(|map| !map.starts_with(section))
        };
        let entrance = outside(&scene).expect("a stair out of the first level");
        scene.run("debug god on");
        for next in 2..=depth {
            let down =
                scene.state().gates.into_iter().find(|it| it.to == [format!("{section}_{next}")]);
            let down = down.map(|gate| (gate.x, gate.y)).unwrap();
            let here = scene.state().map;
            scene.run(&format!("debug teleport {here} {} {}\ntravel\ntravel", down.0, down.1));
            assert_eq!((scene.state().map, scene.at()), (here, down));
            scene.run(&format!("travel\nexpect map == {section}_{next}"));
        }
        assert_eq!(outside(&scene), Some(entrance));
    }
}

#[test]
fn a_level_follows_from_the_seed_and_outlasts_a_death() {
    let first = stairs(&start_on("sewer_2", 1));
    assert_ne!(first, stairs(&start_on("sewer_2", 2)));
    let mut scene = Scene::new(&build(Content::builder()), 1);
    scene.run("wait 9\ndebug teleport cellar_1\ndebug teleport sewer_2");
    assert_eq!(stairs(&scene), first);
    scene.run("debug kill player\ndebug teleport sewer_2");
    assert_eq!(stairs(&scene), first);
}

#[test]
fn a_reload_changes_nothing_and_the_save_carries_its_vaults() {
    let header = r#"(vault: (weight: 60000), legend: {'k': (item: "giant_hammer")})"#;
    let folder = with_vault(&format!("{header}\n---\n###\nDk#\n###"));
    let run = |arguments: &str, script: &str| {
        let (status, text) =
            program(folder.path(), &format!("script - --quiet {arguments}"), script);
        assert_eq!(status, Some(0), "{text}");
        text
    };
    let before = "seed 8\nstart cellar_2\ndebug god on\ngoto stairs_down\ntravel\n";
    let after = "wait 5\ndebug teleport cellar_2\nstate\ndebug teleport cellar_1\nstate\n";
    let unbroken = run("--maps maps", &format!("{before}{after}"));
    run("--maps maps --save game.ron", before);
    fs::remove_dir_all(folder.path().join("maps")).unwrap();
    assert_eq!(run("--load game.ron", after), unbroken);
    assert!(unbroken.lines().all(|state| state.contains("giant_hammer")), "{unbroken}");
}

/// A vault's text, and the line, column and cause of its fault.
type FaultyVault = (&'static str, u32, u32, &'static str);

pub const FAULTY_VAULTS: [FaultyVault; 8] = [
    ("(vault: ())\n---\n###\nD.Q\n###", 4, 3, "unknown glyph"),
    ("(vault: ())\n---\n###\nD..\n###", 4, 3, "outer wall open"),
    ("(vault: ())\n---\n#####\nD.#!#\n#####", 4, 4, "cut off"),
    ("(vault: ())\n---\n###\n#.#\n###", 3, 1, "no way in"),
    ("(vault: ())\n---\n###\nD>#\n###", 4, 2, "only a hall"),
    ("(vault: (role: Hall))\n---\n####\nD^>#\n####", 4, 3, "cut off"),
    ("(vault: (sections: [\"celar\"]))\n---\n###\nD.#\n###", 1, 21, "unknown section"),
    ("(vault: (weight: 0))\n---\n###\nD.#\n###", 1, 1, "no level had this vault"),
];

#[track_caller]
pub fn assert_vault_fault((text, line, column, cause): FaultyVault, path: &str) {
    let folder = with_vault(text);
    let (_, printed) = program(folder.path(), &format!("check --json {path}"), "");
    let fault: Value = serde_json::from_str(printed.lines().next().unwrap()).unwrap();
    assert!(fault["message"].as_str().unwrap().contains(cause), "{printed}");
    assert_eq!((&fault["line"], &fault["column"]), (&line.into(), &column.into()));
}

#[test]
fn a_faulty_vault_is_told_at_its_line_and_column() {
    assert_vault_fault(FAULTY_VAULTS[0], "maps");
}

#[test]
fn a_vault_is_no_map() {
    let error = Content::builder().start("bait").build().unwrap_err();
    assert!(error.to_string().contains("this is a vault"), "{error}");
}

#[test]
fn check_points_at_a_level_that_cannot_be_generated() {
    let folder = tempfile::tempdir().unwrap();
    let broken = include_str!("../../content/dungeons.ron").replace("\"sewer_floor\"", "\"void\"");
    fs::write(folder.path().join("dungeons.ron"), broken).unwrap();
    let (status, printed) = program(folder.path(), "check dungeons.ron", "");
    assert_eq!(status, Some(1));
    assert!(
        printed.contains("\"sewer_1\" cannot be generated") && printed.contains("dungeons.ron:")
    );
}
