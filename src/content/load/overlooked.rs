//! Finds files that seem meant to be read, and are not.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::files::is_wanted;
use crate::content::{Fault, LoadError, Severity};

/// The files in a folder, down to a depth, each by its path within it. Hidden ones are left out.
pub fn files_under(folder: &Path, depth: usize) -> Result<Vec<PathBuf>, Fault> {
    let walk = WalkDir::new(folder).follow_links(true).max_depth(depth).sort_by_file_name();
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut paths = Vec::new();
    for entry in walk.into_iter().filter_entry(is_shown) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            Err(error) if error.loop_ancestor().is_some() => continue,
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                // A broken link is a fault only if it is read.
                if !path.is_symlink() {
                    return Err(Fault::unreadable(&path.display().to_string(), &error.into()));
                }
                path
            }
        };
        paths.push(path.strip_prefix(folder).unwrap_or(&path).to_owned());
    }
    Ok(paths)
}

/// For a folder from which the files with this extension are read.
pub fn overlooked_in(folder: &Path, extension: &str) -> Vec<Fault> {
    let paths = files_under(folder, 3).unwrap_or_default();
    overlooked(folder, &Vec::from_iter(paths.iter().map(PathBuf::as_path)), extension)
}

/// `paths` are all of the files in `folder`.
pub fn overlooked(folder: &Path, paths: &[&Path], extension: &str) -> Vec<Fault> {
    let is_read = |path: &&Path| is_wanted(path, extension) && path.iter().count() <= 2;
    let rule = format!("files must end in .{extension}, and lie at most one folder down");
    if !paths.iter().any(is_read) {
        let message = match paths.first() {
            Some(first) => {
                format!(
                    "this folder holds nothing that can be read, but only the like of {}",
                    first.display()
                )
            }
            None => "this folder holds nothing that can be read: it is empty".to_owned(),
        };
        // One folder may be given for both maps and content.
        let is_of_the_game = |path: &&Path| is_wanted(path, "map") || is_wanted(path, "ron");
        let is_harmless = paths.is_empty() || paths.iter().any(is_of_the_game);
        let severity = if is_harmless { Severity::Warning } else { Severity::Error };
        let fault = Fault::in_file(&folder.display().to_string(), &message);
        return vec![fault.with_help(rule).with_severity(severity)];
    }
    // Notepad adds .txt to a name, and Windows then hides it.
    let seems_meant = |path: &Path| {
        is_wanted(path, extension)
            || is_wanted(path, "txt") && is_wanted(&path.with_extension(""), extension)
    };
    let missed = paths.iter().filter(|path| !is_read(path) && seems_meant(path));
    let warning = |path: &&Path| {
        let fault =
            Fault::in_file(&folder.join(path).display().to_string(), "this file is not read");
        fault.with_help(&rule).with_severity(Severity::Warning)
    };
    missed.take(LoadError::MAX_FAULTS).map(warning).collect()
}
