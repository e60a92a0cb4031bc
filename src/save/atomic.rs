//! Writing a file so that a crash at any moment leaves either the old one or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Where the version before `path` is kept.
pub fn previous(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// Nothing is lost by writing to a device, a pipe or an empty file.
pub fn has_contents(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0)
}

/// Moves a file that is about to be written afresh to where the version before it is kept.
pub fn set_aside(path: &Path) -> io::Result<()> {
    if !has_contents(path) {
        return Ok(());
    }
    // A link stays where it is, and the file that it leads to is moved.
    let path = fs::canonicalize(path)?;
    fs::rename(&path, previous(&path))
}

/// Makes a write past the limit on file size an error, as on a full disk. By default it kills.
pub fn survive_size_limit() {
    #[cfg(unix)]
    {
        _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    }
}

/// With `keep_previous`, what was at `path` stays beside it.
pub fn write(path: &Path, bytes: &[u8], keep_previous: bool) -> io::Result<()> {
    // Renaming over a link or a device would replace it, rather than write to it.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let create = |draft: &Path| File::options().write(true).create_new(true).open(draft);
    let mut draft = tempfile::Builder::new().prefix(".draft-").make_in(folder, create)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    if keep_previous && path.exists() {
        // A link, so that there is no moment without a file at `path`. Losing the spare is no
        // reason to lose the save.
        _ = fs::remove_file(previous(path));
        _ = fs::hard_link(path, previous(path))
            .or_else(|_| fs::copy(path, previous(path)).map(drop));
    }
    draft.persist(path)?;
    sync_folder(folder);
    Ok(())
}

/// Makes the names in a folder survive a power cut. Not every system can.
pub(super) fn sync_folder(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}
