//! Kills and full disks in the middle of a save.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use designborne::{Content, Game};
use notify::{RecursiveMode, Watcher};
use rand::{RngExt, SeedableRng};

use crate::input::program::Folder;

fn is_draft(path: &Path) -> bool {
    path.file_name().unwrap().to_string_lossy().starts_with(".draft-")
}

/// A draft exists only from the first step of a save to its rename, so one that is left behind
/// proves that a kill fell inside. Other kills are checked too, but do not count.
pub fn kill_while_saving(seed: u64, wanted: u32) {
    let folder = Folder::with(&[("wait.script", "wait")]);
    folder.events("--save a.ron", "");
    let (sender, drafts) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        if event.is_ok_and(|it| it.kind.is_create() && it.paths.iter().any(|it| is_draft(it))) {
            _ = sender.send(());
        }
    })
    .unwrap();
    watcher.watch(folder.path(), RecursiveMode::NonRecursive).unwrap();

    let mut dice = rand_pcg::Pcg32::seed_from_u64(seed);
    let mut loaded = BTreeSet::new();
    let mut inside = 0;
    let mut window = Duration::from_millis(1);
    for attempt in 0..wanted.max(10) * 20 {
        let mut command =
            folder.command(&format!("script wait.script --save a.ron --seed {attempt}"));
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        drafts.recv_timeout(Duration::from_secs(30)).unwrap();
        let moment = Instant::now() + window * dice.random_range(0..100) / 100;
        while Instant::now() < moment {
            std::thread::yield_now();
        }
        child.kill().unwrap();
        child.wait().unwrap();

        let save = fs::read(folder.path().join("a.ron")).unwrap();
        if loaded.insert(save.clone()) {
            Game::load(save, Content::builder()).unwrap();
        }
        let mut paths = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        // Adjust the delay until it is a little longer than a save takes on this disk.
        if let Some(draft) = paths.find(|path| is_draft(path)) {
            fs::remove_file(draft).unwrap();
            inside += 1;
            window = window * 21 / 20 + Duration::from_micros(10);
        } else {
            window = window * 3 / 4;
        }
        if inside == wanted {
            return;
        }
    }
    panic!("only {inside} kills fell inside a save");
}

#[test]
#[cfg(target_os = "linux")]
fn a_kill_inside_a_save_leaves_one_that_loads() {
    kill_while_saving(0, 3);
}

#[test]
fn a_save_that_does_not_fit_is_reported_and_the_old_one_stays() {
    let folder = Folder::with(&[("wait.script", "wait")]);
    folder.events("--save a.ron", "");
    let before = fs::read(folder.path().join("a.ron")).unwrap();
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -f 1; exec \"$0\" script wait.script --save a.ron"]);
    let output =
        limited.arg(env!("CARGO_BIN_EXE_designborne")).current_dir(folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write a.ron"));
    assert_eq!((fs::read(folder.path().join("a.ron")).unwrap(), folder.file_count()), (before, 2));
}
