//! Finds the files of a game: built in, or in a folder.

use std::borrow::Cow;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::content::{Fault, MapId, Source, did_you_mean};

static MAPS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/maps");
static CONTENT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/content");
/// From `build.rs`: each built-in file that is a plainly written table, with its ids and where
/// their definitions lie.
static CONTENTS: &[(&str, &[Listing])] = include!(concat!(env!("OUT_DIR"), "/contents.rs"));

type Listing = (&'static str, Range<usize>);

/// What a content file defines. It is told by the file's name, or by its folder's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Creatures,
    Dungeons,
    Figures,
    Grounds,
    Hints,
    Instruments,
    Items,
    Legend,
    Palettes,
    Portraits,
    Quests,
    Rules,
    Scenes,
    Shops,
    Skills,
    Sounds,
    Spells,
    Statuses,
    Talk,
    Vistas,
    Tunes,
    Weather,
}

const TOPICS: &[(&str, Topic)] = &[
    ("creatures", Topic::Creatures),
    ("dungeons", Topic::Dungeons),
    ("figures", Topic::Figures),
    ("grounds", Topic::Grounds),
    ("hints", Topic::Hints),
    ("instruments", Topic::Instruments),
    ("items", Topic::Items),
    ("legend", Topic::Legend),
    ("palettes", Topic::Palettes),
    ("portraits", Topic::Portraits),
    ("quests", Topic::Quests),
    ("rules", Topic::Rules),
    ("scenes", Topic::Scenes),
    ("shops", Topic::Shops),
    ("skills", Topic::Skills),
    ("sounds", Topic::Sounds),
    ("spells", Topic::Spells),
    ("statuses", Topic::Statuses),
    ("talk", Topic::Talk),
    ("vistas", Topic::Vistas),
    ("tunes", Topic::Tunes),
    ("weather", Topic::Weather),
];

impl Topic {
    pub fn name(self) -> &'static str {
        TOPICS[self as usize].0
    }
}

#[derive(Clone, Debug)]
pub struct ContentFile {
    pub topic: Topic,
    pub source: Source,
}

impl ContentFile {
    /// The id and text of each definition, if they are known without reading the file.
    pub fn entries(&self) -> Option<impl Iterator<Item = (&'static str, &'static str)>> {
        let Cow::Borrowed(text) = self.source.text else { return None };
        let (_, listings) = CONTENTS.iter().find(|(name, _)| *name == self.source.name)?;
        Some(listings.iter().map(move |(id, place)| (*id, &text[place.clone()])))
    }

    /// `path` is the file's place within its content folder: `items.ron` or `items/food.ron`.
    pub fn new(path: &Path, source: Source) -> Result<Self, Fault> {
        let top = path.iter().next().map(Path::new).and_then(Path::file_stem).unwrap_or_default();
        let top = top.to_string_lossy().to_lowercase();
        match TOPICS.iter().find(|(name, _)| *name == top) {
            Some(&(_, topic)) => Ok(Self { topic, source }),
            None => {
                Err(Fault::in_file(&source.name, &format!("unknown kind of content \"{top}\""))
                    .with_help(did_you_mean(&top, TOPICS.iter().map(|&(name, _)| name))))
            }
        }
    }
}

pub fn map_id(path: &Path) -> MapId {
    MapId::new(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// Editors leave hidden files beside the real ones.
fn is_wanted(path: &Path, extension: &str) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn embedded(
    dir: &'static Dir<'_>,
    folder: &str,
    extension: &str,
) -> Result<Vec<(&'static Path, Source)>, Fault> {
    let files = dir.files().chain(dir.dirs().flat_map(Dir::files));
    let read = |file: &'static include_dir::File<'_>| {
        let name = format!("{folder}/{}", file.path().display());
        Ok((file.path(), Source::embedded(&name, file.contents())?))
    };
    files.filter(|file| is_wanted(file.path(), extension)).map(read).collect()
}

pub fn builtin_maps() -> Result<Vec<(MapId, Source)>, Fault> {
    Ok(embedded(&MAPS, "maps", "map")?
        .into_iter()
        .map(|(path, source)| (map_id(path), source))
        .collect())
}

pub fn builtin_content() -> Result<Vec<ContentFile>, Fault> {
    let files = embedded(&CONTENT, "content", "ron")?;
    files.into_iter().map(|(path, source)| ContentFile::new(path, source)).collect()
}

/// Every built-in file as it was written, by its path from the game's own folder.
pub fn builtin_files() -> impl Iterator<Item = (PathBuf, &'static [u8])> {
    [("maps", &MAPS, "map"), ("content", &CONTENT, "ron")].into_iter().flat_map(
        |(folder, dir, extension)| {
            let files = dir.files().chain(dir.dirs().flat_map(Dir::files));
            let wanted = files.filter(move |file| is_wanted(file.path(), extension));
            wanted.map(move |file| (Path::new(folder).join(file.path()), file.contents()))
        },
    )
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>, Fault> {
    let listed = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let paths = fs::read_dir(listed).and_then(|entries| {
        entries.map(|entry| Ok(folder.join(entry?.file_name()))).collect::<Result<Vec<_>, _>>()
    });
    let mut paths =
        paths.map_err(|error| Fault::unreadable(&listed.display().to_string(), &error))?;
    paths.sort();
    Ok(paths)
}

/// The files of one type that lie directly in `folder`, by name.
pub fn in_folder(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Fault> {
    Ok(entries(folder)?.into_iter().filter(|path| is_wanted(path, extension)).collect())
}

/// Those in `folder`, then those in the folders directly within it.
pub fn under_folder(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Fault> {
    let mut paths = in_folder(folder, extension)?;
    for inner in entries(folder)?.iter().filter(|path| path.is_dir()) {
        paths.extend(in_folder(inner, extension)?);
    }
    Ok(paths)
}
