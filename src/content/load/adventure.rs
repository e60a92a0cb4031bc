//! The files of an adventure, in a folder or in a zip.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use serde::Deserialize;

use super::archive::Archive;
use super::files::{Topic, is_wanted};
use super::overlooked::{files_under, overlooked};
use crate::content::{Fault, MapId, Source, Text, has_no_code, parse_ron, tidy_ron};

const MANIFEST: &str = "adventure.ron";
const MAPS: &str = "maps";
const CONTENT: &str = "content";
const TESTS: &str = "tests";

/// What `adventure.ron` says.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    pub name: Option<Text>,
    pub author: Option<Text>,
    pub about: Option<Text>,
    pub start: Option<MapId>,
}

pub struct AdventureFiles {
    /// The folder or the zip.
    root: PathBuf,
    archive: Option<Archive>,
    /// Within the root, the shallowest first.
    paths: Vec<PathBuf>,
}

impl AdventureFiles {
    pub fn open(root: &Path) -> Result<Self, Fault> {
        let archive = (!root.is_dir()).then(|| Archive::open(root, is_own_folder)).transpose()?;
        let mut paths = match &archive {
            Some(archive) => archive.paths().map(Path::to_owned).collect(),
            None => files_of_folder(root)?,
        };
        paths.sort_by_cached_key(|path| (path.iter().count(), path.clone()));
        let files = Self { root: root.to_owned(), archive, paths };
        if files.maps().is_empty() && files.content().is_empty() {
            let what = if files.archive.is_some() { "zip" } else { "folder" };
            let message = format!("this {what} holds no maps and no content");
            let fault = Fault::in_file(&root.display().to_string(), &message);
            return Err(fault.with_help("maps end in .map, and content files in .ron"));
        }
        Ok(files)
    }

    /// Whether a folder is laid out as an adventure, of which the script `within` it is a test.
    pub fn holds(folder: &Path, within: &Path) -> bool {
        let names = Vec::from_iter(folder.read_dir().into_iter().flatten().flatten());
        let has = |name| names.iter().any(|entry| entry.file_name().eq_ignore_ascii_case(name));
        let is_its_own = within.iter().count() == 1 || inside(within, TESTS).is_some();
        has(MANIFEST) || is_its_own && (has(MAPS) || has(CONTENT))
    }

    /// Those in `maps/`. If any lie beside that folder, then those in every folder.
    pub fn maps(&self) -> Vec<&Path> {
        let all = self.with_extension("map").filter(|path| inside(path, TESTS).is_none());
        let all = Vec::from_iter(all);
        let has_loose = all.iter().any(|path| path.iter().count() == 1);
        let is_loose_folder = has_loose || !self.has_folder(MAPS);
        let is_read = |path: &&Path| match inside(path, MAPS) {
            Some(within) => is_shallow(within),
            None => is_loose_folder && is_shallow(path),
        };
        all.into_iter().filter(is_read).collect()
    }

    /// Each content file, with the part of its path that says what it holds.
    pub fn content(&self) -> Vec<(&Path, &Path)> {
        let is_tidy = self.has_folder(CONTENT) || self.manifest_path().is_some();
        let mut found = Vec::new();
        for path in self.with_extension("ron").filter(|path| !is_manifest(path)) {
            let within = match inside(path, CONTENT) {
                Some(within) => within,
                None if inside(path, TESTS).is_some() => continue,
                // Such a folder may hold a save or a config.ron too.
                None if is_tidy && Topic::of(path).is_none() => continue,
                None => path,
            };
            found.extend(is_shallow(within).then_some((path, within)));
        }
        found
    }

    pub fn scripts(&self) -> impl Iterator<Item = &Path> {
        self.with_extension("script")
    }

    /// Faults for the files in `maps/` and `content/` that seem meant to be read, and are not.
    pub fn overlooked(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (folder, extension) in [(MAPS, "map"), (CONTENT, "ron")] {
            let within = Vec::from_iter(self.paths.iter().filter_map(|path| inside(path, folder)));
            let place = self.root.join(folder);
            if !within.is_empty() || place.is_dir() {
                faults.extend(overlooked(&place, &within, extension));
            }
        }
        faults
    }

    /// `path` is within the adventure. The text is named by its whole path.
    pub fn read(&self, path: &Path) -> Result<Source, Fault> {
        let whole = self.root.join(path);
        match &self.archive {
            Some(archive) => archive.read(&without_dots(path), &whole.display().to_string()),
            None => Source::read(&whole),
        }
    }

    /// `None` if it has none, or one with nothing in it.
    pub fn manifest(&self) -> Result<Option<(Source, Manifest)>, Fault> {
        let Some(path) = self.manifest_path() else { return Ok(None) };
        let source = tidy_ron(self.read(path)?);
        if has_no_code(&source.text) {
            return Ok(None);
        }
        parse_ron(&source).map(|manifest| Some((source, manifest)))
    }

    fn manifest_path(&self) -> Option<&Path> {
        self.paths.iter().map(PathBuf::as_path).find(|path| is_manifest(path))
    }

    fn has_folder(&self, name: &str) -> bool {
        self.paths.iter().any(|path| inside(path, name).is_some())
    }

    fn with_extension(&self, extension: &'static str) -> impl Iterator<Item = &Path> {
        self.paths.iter().map(PathBuf::as_path).filter(move |path| is_wanted(path, extension))
    }
}

fn is_manifest(path: &Path) -> bool {
    path.as_os_str().eq_ignore_ascii_case(MANIFEST)
}

fn is_own_folder(name: &OsStr) -> bool {
    [MAPS, CONTENT, TESTS].iter().any(|own| name.eq_ignore_ascii_case(own))
}

/// The rest of a path that begins with this folder, in any letter case.
fn inside<'a>(path: &'a Path, folder: &str) -> Option<&'a Path> {
    let mut parts = path.iter();
    let is_inside = parts.next()?.eq_ignore_ascii_case(folder) && parts.clone().next().is_some();
    is_inside.then_some(parts.as_path())
}

/// Files are read from a folder and from the folders directly in it.
fn is_shallow(path: &Path) -> bool {
    path.iter().count() <= 2
}

/// Other folders than its own may be huge, so only their top is listed.
fn files_of_folder(root: &Path) -> Result<Vec<PathBuf>, Fault> {
    let unreadable = |error| Fault::unreadable(&root.display().to_string(), &error);
    let mut paths = Vec::new();
    for entry in root.read_dir().map_err(unreadable)? {
        let name = entry.map_err(unreadable)?.file_name();
        let path = root.join(&name);
        if name.as_encoded_bytes().starts_with(b".") {
            continue;
        } else if !path.is_dir() {
            paths.push(name.into());
            continue;
        }
        let within = match is_own_folder(&name) {
            true => files_under(&path, 8)?,
            false => files_under(&path, 1).unwrap_or_default(),
        };
        paths.extend(within.iter().map(|it| Path::new(&name).join(it)));
    }
    Ok(paths)
}

/// A zip has no `..` to follow.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir if plain.pop() => {}
            Component::CurDir => {}
            _ => plain.push(part),
        }
    }
    plain
}
