//! The files of a game that are not built in, and the stamp that tells one set of files from another.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use super::Definitions;
use crate::content::read::mentions::names_after;
use crate::content::{Name, Source};

/// To be raised when the code changes what the same files and commands come to.
const RULES_REVISION: &str = "1";

/// What a save must carry to open without the author's folders.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CustomFiles {
    /// Each map's id and lines.
    pub(super) maps: Vec<(String, Vec<String>)>,
    /// Each content file's topic and lines, in the order in which they were laid.
    pub(super) content: Vec<(String, Vec<String>)>,
}

impl Definitions {
    pub fn custom_files(&self) -> CustomFiles {
        let copy = |name: &str, source: &Source| {
            (!source.is_builtin)
                .then(|| (name.to_owned(), source.text.lines().map(str::to_owned).collect()))
        };
        CustomFiles {
            maps: self
                .maps
                .iter()
                .filter_map(|(id, file)| copy(id.as_str(), &file.source))
                .chain(self.vaults.iter().filter_map(|(id, file)| copy(id.as_str(), &file.source)))
                .collect(),
            content: self
                .files
                .iter()
                .filter_map(|file| copy(file.topic.name(), &file.source))
                .collect(),
        }
    }

    pub fn is_builtin(&self) -> bool {
        self.sources().all(|source| source.is_builtin)
    }

    /// Changes with the rules, the content and the maps.
    pub fn stamp(&self) -> String {
        checksum(self.sources().map(|source| &*source.text).chain([RULES_REVISION]))
    }

    /// The names that any file gives to one of these effects, as in `SetFlag("name")`. The text is
    /// searched, so an entry that fails to load still counts.
    pub fn names_given_to(&self, effects: &[&str]) -> BTreeSet<Name> {
        let in_source = |source: &Source| {
            Vec::from_iter(effects.iter().flat_map(|effect| names_after(&source.text, effect)))
        };
        self.sources().flat_map(in_source).collect()
    }

    fn sources(&self) -> impl Iterator<Item = &Source> {
        self.files
            .iter()
            .map(|file| &file.source)
            .chain(self.maps.values().map(|file| &file.source))
            .chain(self.vaults.values().map(|file| &file.source))
    }
}

/// Blind to line endings, blank lines and spaces at the ends of lines.
pub fn checksum<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let mut hasher = Xxh3Default::new();
    for line in
        texts.into_iter().flat_map(str::lines).map(str::trim_end).filter(|line| !line.is_empty())
    {
        hasher.update(line.as_bytes());
        hasher.update(b"\n");
    }
    format!("{:016x}", hasher.digest())
}
