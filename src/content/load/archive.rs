//! A zip, read in memory. Nothing is unpacked onto the disk, so a name in it can reach no file.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use zip::ZipArchive;
use zip::result::ZipError;

use crate::content::{Fault, Source};

/// Of the zip, and of all its files together once they are unpacked.
const MAX_BYTES: u64 = 64 << 20;
const MAX_FILES: usize = 10_000;

pub struct Archive {
    zip: ZipArchive<Cursor<Arc<[u8]>>>,
    /// The place of each file in the zip.
    places: BTreeMap<PathBuf, usize>,
}

impl Archive {
    /// If one folder holds everything, the paths are those within it, unless it `is_kept`.
    pub fn open(path: &Path, is_kept: impl Fn(&OsStr) -> bool) -> Result<Self, Fault> {
        let name = path.display().to_string();
        let too = |what: &str| Fault::in_file(&name, &format!("this zip {what}"));
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|it| it.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|error| Fault::unreadable(&name, &error))? as u64 > MAX_BYTES {
            return Err(too("is larger than the limit of 64 MiB"));
        }
        let zip =
            ZipArchive::new(Cursor::new(bytes.into())).map_err(|error| damaged(&name, &error))?;
        if zip.len() > MAX_FILES {
            return Err(too("holds more than the limit of 10,000 files"));
        }
        let mut places = BTreeMap::new();
        let mut unpacked: u64 = 0;
        for place in 0..zip.len() {
            let entry = zip.by_index_data(place).map_err(|error| damaged(&name, &error))?;
            unpacked = unpacked.saturating_add(entry.size());
            let written = entry.name().map_err(|error| damaged(&name, &error))?;
            places.extend(path_of(&written).map(|path| (path, place)));
        }
        if unpacked > MAX_BYTES {
            return Err(too("unpacks to more than the limit of 64 MiB"));
        }
        while let Some(top) = only_folder(&places).filter(|top| !is_kept(top)) {
            let within = |(path, &place): (&PathBuf, &usize)| {
                Some((path.strip_prefix(&top).ok()?.to_owned(), place))
            };
            places = places.iter().filter_map(within).collect();
        }
        Ok(Self { zip, places })
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.places.keys().map(PathBuf::as_path)
    }

    /// `name` is what errors call the file.
    pub fn read(&self, path: &Path, name: &str) -> Result<Source, Fault> {
        let missing = || Fault::unreadable(name, &io::ErrorKind::NotFound.into());
        let place = *self.places.get(path).ok_or_else(missing)?;
        let mut zip = self.zip.clone();
        let file = zip.by_index(place).map_err(|error| damaged(name, &error))?;
        // The limit on all the files rests on the sizes that they claim.
        let claimed = file.size();
        let mut capped = file.take(claimed + 1);
        let source = Source::read_from(name, &mut capped)?;
        if capped.limit() == 0 {
            return Err(Fault::in_file(name, "this file is larger than its zip says"));
        }
        Ok(source)
    }
}

/// `None` for a folder, and for what an editor or a Mac leaves beside the real files.
fn path_of(written: &str) -> Option<PathBuf> {
    const DEEPEST: usize = 16;
    let parts = written.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    let is_litter = parts.clone().any(|part| part.starts_with('.') || part == "__MACOSX");
    let is_file = !written.ends_with(['/', '\\']) && (1..=DEEPEST).contains(&parts.clone().count());
    (is_file && !is_litter).then(|| parts.collect())
}

/// The folder that holds every file, apart from a note that lies beside it.
fn only_folder(places: &BTreeMap<PathBuf, usize>) -> Option<std::ffi::OsString> {
    let is_ours = |path: &&PathBuf| {
        let extension = path.extension().unwrap_or_default();
        ["map", "ron", "script"].iter().any(|ours| extension.eq_ignore_ascii_case(ours))
    };
    let mut paths = places.keys().filter(is_ours).peekable();
    let top = paths.peek()?.iter().next()?;
    paths.all(|path| path.starts_with(top) && path.iter().count() > 1).then(|| top.to_owned())
}

fn damaged(name: &str, error: &ZipError) -> Fault {
    let help = "an adventure is a folder, or a plain zip of one with no password";
    Fault::in_file(name, &format!("this cannot be read as a zip: {error}")).with_help(help)
}
