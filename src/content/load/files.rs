//! Finds the files in a folder, and parses each content file at most once.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{fs, panic, thread};

use serde::de::DeserializeOwned;

use crate::content::read::salvage::{self, Edit, Salvage};
use crate::content::{
    Entries, Fault, Id, MapId, Mention, Name, Named, Source, did_you_mean, tidy_ron,
};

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
    Affixes,
    Arts,
    Disciplines,
    Families,
    Fields,
    Reactions,
    Tactics,
    Modes,
    Callings,
    Regions,
    Puzzles,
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
    ("affixes", Topic::Affixes),
    ("arts", Topic::Arts),
    ("disciplines", Topic::Disciplines),
    ("families", Topic::Families),
    ("fields", Topic::Fields),
    ("reactions", Topic::Reactions),
    ("tactics", Topic::Tactics),
    ("modes", Topic::Modes),
    ("callings", Topic::Callings),
    ("regions", Topic::Regions),
    ("puzzles", Topic::Puzzles),
];

/// The first part of a path, in lower case and without its extension.
pub fn first_name(path: &Path) -> String {
    let first = path.iter().next().map(Path::new).and_then(Path::file_stem).unwrap_or_default();
    first.to_string_lossy().to_lowercase()
}

impl Topic {
    pub fn all() -> impl Iterator<Item = Self> {
        TOPICS.iter().map(|&(_, topic)| topic)
    }

    /// `path` is the file's place within its content folder.
    pub fn of(path: &Path) -> Option<Self> {
        let name = first_name(path);
        Self::all().find(|topic| topic.name() == name)
    }

    /// Whether its file is one record, and not a table of entries.
    pub fn is_record(self) -> bool {
        matches!(self, Self::Rules | Self::Figures | Self::Tactics)
    }

    pub fn name(self) -> &'static str {
        TOPICS[self as usize].0
    }

    pub fn is_audio(self) -> bool {
        matches!(self, Self::Instruments | Self::Sounds | Self::Tunes)
    }
}

/// What one file takes from others, through `like` or by leaving fields out.
#[derive(Default)]
pub struct Inheritance {
    pub edits: Vec<Edit>,
    /// Each entry that is like one of another id, with that id.
    pub models: Vec<(Name, Name)>,
    pub faults: Vec<Fault>,
    /// The ids of the entries that had to be left out.
    pub lost: Vec<String>,
}

pub struct ContentFile {
    pub topic: Topic,
    pub source: Source,
    pub inheritance: Inheritance,
    /// The type of the value depends on the topic.
    parsed: OnceLock<Salvage<Box<dyn Any + Send + Sync>>>,
}

impl ContentFile {
    /// `path` is the file's place within its content folder: `items.ron` or `items/food.ron`.
    pub fn new(path: &Path, source: Source) -> Result<Arc<Self>, Fault> {
        let Some(topic) = Topic::of(path) else {
            let top = first_name(path);
            let fault = Fault::in_file(&source.name, &format!("unknown kind of content \"{top}\""));
            let nearest = did_you_mean(&top, TOPICS.iter().map(|&(name, _)| name));
            let usual = "a file's name says what it holds, as creatures.ron and items.ron do";
            return Err(fault.with_help(if nearest.is_empty() { usual } else { &nearest }));
        };
        // The game's own files are tidy, and the first screen should not wait to find that out.
        let source = if source.is_builtin { source } else { tidy_ron(source) };
        Ok(Self::inheriting(topic, source, Inheritance::default()))
    }

    pub fn inheriting(topic: Topic, source: Source, inheritance: Inheritance) -> Arc<Self> {
        Arc::new(Self { topic, source, inheritance, parsed: OnceLock::new() })
    }

    /// All that can be read of the file. Every call for one topic must ask for the same `T`.
    pub fn parse<T: DeserializeOwned + Send + Sync + 'static>(&self) -> Option<&T> {
        let parsed = self.parsed.get_or_init(|| {
            let Salvage { value, mentions, mut faults, mut lost } =
                salvage::parse_edited::<T>(&self.source, &self.inheritance.edits);
            faults.extend_from_slice(&self.inheritance.faults);
            lost.extend_from_slice(&self.inheritance.lost);
            Salvage { value: value.map(|it| Box::new(it) as _), mentions, faults, lost }
        });
        Some(parsed.value.as_ref()?.downcast_ref().expect("a topic has one type"))
    }

    /// Parses a file that is a table of definitions.
    pub fn entries<K, T>(&self) -> impl Iterator<Item = (Id<K>, Arc<T>)>
    where
        K: Named + 'static,
        T: DeserializeOwned + Send + Sync + 'static,
    {
        self.parse::<Entries<Id<K>, Arc<T>>>().map_or(&[][..], |it| &it.0).iter().cloned()
    }

    /// The ids that `parse` met.
    pub fn mentions(&self) -> &[Mention] {
        self.parsed.get().map_or(&[], |it| &it.mentions)
    }

    /// The mistakes that `parse` met.
    pub fn faults(&self) -> &[Fault] {
        self.parsed.get().map_or(&[], |it| &it.faults)
    }

    /// The ids of the entries that `parse` had to leave out.
    pub fn lost(&self) -> impl Iterator<Item = Name> {
        self.parsed.get().map_or(&[][..], |it| &it.lost).iter().map(|key| Name::new(key))
    }
}

pub fn of_topic(
    files: &[Arc<ContentFile>],
    topic: Topic,
) -> impl DoubleEndedIterator<Item = &ContentFile> {
    files.iter().map(|file| &**file).filter(move |file| file.topic == topic)
}

/// The definitions in all the files of a topic.
pub fn table<K, T, All>(files: &[Arc<ContentFile>], topic: Topic) -> All
where
    K: Named + 'static,
    T: DeserializeOwned + Send + Sync + 'static,
    All: FromIterator<(Id<K>, Arc<T>)>,
{
    of_topic(files, topic).flat_map(ContentFile::entries).collect()
}

/// Runs two jobs at once. Unlike `rayon::join`, it leaves no threads behind.
pub fn side_by_side<A: Send, B>(
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B,
) -> (A, B) {
    thread::scope(|scope| {
        let first = scope.spawn(first);
        let second = second();
        (first.join().unwrap_or_else(|cause| panic::resume_unwind(cause)), second)
    })
}

pub fn map_id(path: &Path) -> MapId {
    MapId::new(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// Editors leave hidden files beside the real ones.
pub fn is_wanted(path: &Path, extension: &str) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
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
