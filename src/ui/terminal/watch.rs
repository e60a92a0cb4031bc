//! Notices when an author saves a map or content file.

use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use notify::{Event, RecursiveMode, Watcher};

use crate::content::BuiltinFiles;

/// Editors save in several steps, and the file is not whole until the last.
const SETTLING: Duration = Duration::from_millis(60);

/// Folders are watched rather than files, since many editors save by replacing the file.
pub fn watch(folders: &[PathBuf], ring: impl Fn() + Send + 'static) -> io::Result<()> {
    let (sender, changes) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let is_ours = |path: &PathBuf| {
            path.extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("map") || it.eq_ignore_ascii_case("ron"))
        };
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_ours)) {
            _ = sender.send(());
        }
    })
    .map_err(io::Error::other)?;
    for folder in folders {
        watcher.watch(folder, RecursiveMode::NonRecursive).map_err(io::Error::other)?;
    }
    thread::Builder::new().spawn(move || {
        let _watcher = watcher;
        while changes.recv().is_ok() {
            while changes.recv_timeout(SETTLING).is_ok() {}
            BuiltinFiles::forget();
            ring();
        }
    })?;
    Ok(())
}
