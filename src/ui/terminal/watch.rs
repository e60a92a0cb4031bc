//! Notices when an author saves a map or content file.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use notify::{Event, RecursiveMode, Watcher};
use walkdir::WalkDir;

use crate::content::BuiltinFiles;

/// Editors save in several steps, and the file is not whole until the last.
const SETTLING: Duration = Duration::from_millis(60);
/// An adventure's files lie as deep as `content/items/food.ron`.
const DEEPEST: usize = 3;
/// The folder of a single map may be anything, even a home folder.
const MOST_ENTRIES: usize = 10_000;

/// `roots` are the files and folders that the game is read from. Folders are watched rather than
/// files, since many editors save by replacing the file.
pub fn watch(roots: &[PathBuf], ring: impl Fn() + Send + 'static) -> io::Result<()> {
    let (sender, changes) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // A folder that has just gone can be told only by its name.
        let matters = |path: &PathBuf| {
            is_ours(path) || path.is_dir() || path.extension().is_none() && !path.exists()
        };
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(matters)) {
            _ = sender.send(());
        }
    })
    .map_err(io::Error::other)?;
    let roots = roots.to_vec();
    let mut follow = move || {
        for folder in folders_of(&roots) {
            // One folder that cannot be watched need not cost the others.
            _ = watcher.watch(&folder, RecursiveMode::NonRecursive);
        }
    };
    follow();
    thread::Builder::new().spawn(move || {
        while changes.recv().is_ok() {
            while changes.recv_timeout(SETTLING).is_ok() {}
            // There may be new folders and links. They are watched before their files are read.
            follow();
            BuiltinFiles::forget();
            ring();
        }
    })?;
    Ok(())
}

fn is_ours(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["map", "ron", "zip"].iter().any(|ours| extension.eq_ignore_ascii_case(ours))
}

/// The folders that hold the game's files or could come to, and those that links lead into.
fn folders_of(roots: &[PathBuf]) -> BTreeSet<PathBuf> {
    let mut folders = BTreeSet::new();
    for root in roots {
        // The maps beside a single one are read too.
        let (top, depth) =
            if root.is_dir() { (root.clone(), DEEPEST) } else { (root.with_file_name("."), 1) };
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let walk = WalkDir::new(top).follow_links(true).max_depth(depth).into_iter();
        for entry in walk.filter_entry(is_shown).flatten().take(MOST_ENTRIES) {
            if entry.file_type().is_dir() && entry.depth() < depth {
                folders.extend(entry.path().canonicalize());
            } else if entry.path_is_symlink() && is_ours(entry.path()) {
                let target = entry.path().canonicalize().unwrap_or_default();
                folders.extend(target.parent().map(Path::to_owned));
            }
        }
    }
    folders
}
