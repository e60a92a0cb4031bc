//! Adventures that are handed over as zips.

use std::fs;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::TWO_MAPS;
use crate::input::program::Folder;

pub fn zipped<N: AsRef<str>, T: AsRef<[u8]>>(files: impl IntoIterator<Item = (N, T)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn folder_with(zip: &[u8]) -> Folder {
    let folder = Folder::with(&[]);
    fs::write(folder.path().join("a.zip"), zip).unwrap();
    folder
}

#[test]
fn a_zip_plays_checks_and_tests_however_it_was_made() {
    let renamed =
        |rename: fn(&str) -> String| Vec::from(TWO_MAPS.map(|(name, text)| (rename(name), text)));
    let mut from_a_mac = renamed(str::to_owned);
    from_a_mac.push(("__MACOSX/a/Maps/._porch.map".to_owned(), "\0\u{5}"));
    from_a_mac.push(("README.txt".to_owned(), "Have fun."));
    for files in [
        from_a_mac,
        renamed(|name| name.replace("a/", "")),
        renamed(|name| name.replace('/', "\\")),
        renamed(|name| format!("a-main/{name}")),
    ] {
        let folder = folder_with(&zipped(files.clone()));
        assert_eq!(folder.last_state("--adventure a.zip", "")["map"], "porch", "{files:?}");
        for args in ["check a.zip", "test a.zip"] {
            let outcome = folder.run(args, "");
            assert_eq!((outcome.status, &*outcome.err), (0, ""), "{args} {files:?}");
        }
        assert_eq!(folder.file_count(), 1, "something was unpacked");
    }
}

#[test]
fn a_script_in_a_zip_includes_another_from_it() {
    let files = [
        ("maps/lawn.map", "@.."),
        ("tests/far/walk.script", "include ../step.txt\nexpect player.x == 1"),
        ("tests/step.txt", "move e"),
    ];
    let outcome = folder_with(&zipped(files)).run("test a.zip", "");
    assert_eq!((outcome.status, &*outcome.err), (0, ""));
}

#[test]
fn a_mistake_in_a_zip_is_shown_at_its_file_and_line() {
    let outcome = folder_with(&zipped([("a/maps/lawn.map", "@.\n.Q")])).run("check a.zip", "");
    assert!(outcome.err.replace('\\', "/").contains("a.zip/maps/lawn.map:2:2"), "{}", outcome.err);
}

#[test]
fn a_save_outlives_its_zip() {
    let folder = folder_with(&zipped(TWO_MAPS));
    folder.events("--adventure a.zip --save s.ron", "move e");
    fs::remove_file(folder.path().join("a.zip")).unwrap();
    assert_eq!(folder.last_state("--load s.ron", "travel\nmove e 2")["outcome"], "won");
}

/// Changes the size that the zip's directory claims for its only file.
fn claiming(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
    let entry = zip.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    zip[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
    zip
}

#[test]
fn a_bad_zip_is_refused_with_its_cause() {
    let good = zipped([("maps/lawn.map", format!("@{}", ".".repeat(500)))]);
    let mut garbled = good.clone();
    garbled[48] ^= 0xff;
    for (zip, cause) in [
        (b"not a zip".to_vec(), "cannot be read as a zip"),
        (Vec::new(), "cannot be read as a zip"),
        (good[..good.len() / 2].to_vec(), "cannot be read as a zip"),
        (garbled, "a.zip"),
        (claiming(1 << 30, good.clone()), "limit of 64 MiB"),
        (claiming(10, good.clone()), "a.zip"),
        (zipped([("notes.txt", "")]), "no maps and no content"),
        (zipped([("../../lawn.map", "@")]), "no maps and no content"),
        (zipped((0..10_001).map(|nth| (nth.to_string(), ""))), "limit of 10,000 files"),
    ] {
        let outcome = folder_with(&zip).run("script - --adventure a.zip", "");
        assert!(outcome.status == 2 && outcome.err.contains(cause), "{cause}: {}", outcome.err);
    }
}
