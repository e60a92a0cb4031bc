//! Paths, exit statuses, and reading on past a mistake.

use designborne::{Content, Severity};

use super::assert_finds;
use crate::input::program::Folder;

#[test]
fn one_mistake_hides_no_other() {
    let map = "(nmae: \"a\", legend: {\n'x': (grund: \"dirt\"),\n'y': (item: 3),\n'z': (ground: \"drit\"),\n})\n---\n@xyzQ\n....@";
    let items = "{\n\"a\": (nam: 1),\n\"b\": (name: 2),\n}";
    let shops = "{\"traveller\": (sells: [(item: \"a\", price: 1),\n(item: \"c\", price: 1)])}";
    assert_finds(
        &[
            ("m/maps/a.map", map),
            ("m/maps/b.map", "@#$"),
            ("m/content/items.ron", items),
            ("m/content/shops.ron", shops),
        ],
        "m",
        &[
            ("error m/content/items.ron:2:", "nam"),
            ("error m/content/items.ron:3:", "text"),
            ("warning m/content/shops.ron:1:2", "replaces"),
            ("error m/content/shops.ron:2:", "unknown item \"c\""),
            ("error m/maps/a.map:1:2", "nmae"),
            ("error m/maps/a.map:2:", "grund"),
            ("error m/maps/a.map:3:", "text"),
            ("error m/maps/a.map:4:", "drit"),
            ("error m/maps/a.map:7:5", "'Q'"),
            ("error m/maps/a.map:8:5", "second start"),
            ("error m/maps/b.map:1:3", "sealed"),
        ],
    );
}

#[test]
fn an_unknown_colour_is_a_warning() {
    let grounds = "{\"a\": (name: \"a\", look: (glyph: 'a', colour: \"gld\"))}";
    assert_finds(
        &[("grounds.ron", grounds)],
        "grounds.ron",
        &[("warning grounds.ron:1:46", "colour")],
    );
    let content = Content::builder().content("grounds.ron", grounds).build().unwrap();
    let warning = &content.warnings()[0];
    assert_eq!(warning.severity(), Severity::Warning);
    assert!(warning.help().unwrap().contains("gold"));
}

#[test]
fn a_path_that_cannot_be_read_is_status_2() {
    let folder = Folder::with(&[("empty/notes.txt", "")]);
    for args in ["lost.map", "empty", "--maps lost", "--map lost.map", "--map lost"] {
        assert_eq!(folder.run(&format!("check {args}"), "").status, 2, "{args}");
    }
}

#[test]
fn an_export_overwrites_nothing() {
    let folder = Folder::with(&[("out/maps/abandoned_village.map", "@..")]);
    let told = folder.run("export out", "").out.replace(std::path::MAIN_SEPARATOR, "/");
    assert!(told.contains("Kept out/maps/abandoned_village.map"), "{told}");
    assert_eq!(folder.last_state("--maps out/maps", "")["width"], 3);
}

/// A later file replaces an entry in silence, which is meant only for an author's files.
#[test]
fn no_two_built_in_files_define_the_same_id() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("content");
    let inside = |folder: &std::path::Path| {
        Vec::from_iter(std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()))
    };
    let mut met = std::collections::BTreeSet::new();
    for top in inside(&root) {
        let topic = top.file_stem().unwrap().to_owned();
        for file in if top.is_dir() { inside(&top) } else { vec![top] } {
            let text = std::fs::read_to_string(&file).unwrap();
            let ids = text.lines().filter_map(|line| line.strip_prefix("    \"")?.split_once('"'));
            for (id, _) in ids {
                assert!(met.insert((topic.clone(), id.to_owned())), "{id} in {}", file.display());
            }
        }
    }
    assert!(met.len() > 1000);
}
