//! No output replaces a file that the user did not mean to lose.

use std::fs;

use super::program::Folder;

fn read(folder: &Folder, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

/// A folder with a save, a recording, a sound, and files that the game did not write.
fn stocked() -> Folder {
    let folder = Folder::with(&[
        ("yard.map", "@.."),
        ("walk.script", "wait\n"),
        ("config.ron", "(\n    version: 1,\n)\n"),
    ]);
    folder.events("--save a.ron --record a.script", "wait");
    assert_eq!(folder.run("sound cast --out a.wav", "").status, 0);
    folder
}

#[track_caller]
fn assert_refused(folder: &Folder, args: &str, file: &str) {
    let before = read(folder, file);
    let files = folder.file_count();
    let outcome = folder.run(args, "wait 2");
    assert_eq!(outcome.status, 2, "{args}");
    assert!(outcome.err.contains(file), "{args}: {}", outcome.err);
    assert!(read(folder, file) == before && folder.file_count() == files, "{args}");
}

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let folder = stocked();
    for (command, own) in [
        ("script - --save", "a.ron"),
        ("script - --load a.ron --record", "a.script"),
        ("bot --record", "a.script"),
        ("--plain --new --record", "a.script"),
        ("sound cast --out", "a.wav"),
    ] {
        for file in ["yard.map", "walk.script", "config.ron", "a.ron", "a.script", "a.wav"] {
            if file != own {
                assert_refused(&folder, &format!("{command} {file}"), file);
            }
        }
    }
    assert_eq!(folder.run("sound cast --out a.wav", "").status, 0);
}

#[test]
fn a_backup_replaces_no_file_of_another_kind() {
    let folder = stocked();
    for (flag, file) in [("--save", "a.ron"), ("--record", "a.script")] {
        let backup = format!("{file}.bak");
        fs::write(folder.path().join(&backup), "Dear diary").unwrap();
        assert_refused(&folder, &format!("script - {flag} {file}"), &backup);
    }
}

#[test]
fn no_output_replaces_the_script_being_run() {
    let folder = stocked();
    assert_refused(&folder, "script a.script --record ./a.script", "a.script");
    assert_refused(&folder, "script a.script --save a.script", "a.script");
    fs::copy(folder.path().join("a.script"), folder.path().join("a.script.bak")).unwrap();
    assert_refused(&folder, "script a.script.bak --record a.script", "a.script");
}

#[test]
fn a_save_and_a_recording_cannot_share_a_name() {
    let folder = Folder::with(&[]);
    let outcome = folder.run("script - --save new --record ./new", "wait");
    assert_eq!((outcome.status, folder.file_count()), (2, 0));
}

#[test]
fn a_replaced_recording_leaves_a_backup() {
    let folder = stocked();
    for (args, input) in [("script -", "wait 2"), ("--plain --map yard.map", "wait\n")] {
        let old = read(&folder, "a.script");
        assert_eq!(folder.run(&format!("{args} --record a.script"), input).status, 0);
        assert_eq!(read(&folder, "a.script.bak"), old, "{args}");
        assert_ne!(read(&folder, "a.script"), old, "{args}");
    }
}
