//! Parses the content files of one topic after another.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;

use super::files::{ContentFile, Topic};
use crate::content::read::ron::Entries;
use crate::content::read::{ron, salvage};
use crate::content::table::Table;
use crate::content::{Fault, Id, Mention, Name, Named};

/// When the built-in definitions are parsed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Parsing {
    AtOnce,
    /// Each on first use, unchecked, so that starting does not slow as the campaign grows.
    AsNeeded,
}

/// Parses content files, and gathers their faults and the ids that they mention.
pub(super) struct Reading<'a> {
    pub files: &'a [ContentFile],
    pub parsing: Parsing,
    pub faults: Vec<Fault>,
    pub mentions: Vec<(usize, Vec<Mention>)>,
    pub lost: BTreeSet<Name>,
}

impl<'a> Reading<'a> {
    pub fn of(files: &'a [ContentFile]) -> Self {
        Self {
            files,
            parsing: Parsing::AtOnce,
            faults: Vec::new(),
            mentions: Vec::new(),
            lost: BTreeSet::new(),
        }
    }

    pub fn each<T: DeserializeOwned>(&mut self, topic: Topic) -> Vec<T> {
        self.files_of(topic).filter_map(|(nth, _)| self.parse(nth)).collect()
    }

    pub fn table<K: Named, T: DeserializeOwned + Default>(
        &mut self,
        topic: Topic,
    ) -> Table<Id<K>, T> {
        let mut table = Table::default();
        let read = |text: &str| ron::options().from_str(text).unwrap_or_default();
        for (nth, file) in self.files_of(topic) {
            if let Some(entries) = file.entries().filter(|_| self.parsing == Parsing::AsNeeded) {
                entries.for_each(|(id, text)| table.insert_unread(Id::new(id), text, read));
            } else if let Some(Entries::<Id<K>, T>(entries)) = self.parse(nth) {
                entries.into_iter().for_each(|(id, definition)| table.insert(id, definition));
            }
        }
        table
    }

    fn files_of(&self, topic: Topic) -> impl Iterator<Item = (usize, &'a ContentFile)> + use<'a> {
        self.files.iter().enumerate().filter(move |(_, file)| file.topic == topic)
    }

    fn parse<T: DeserializeOwned>(&mut self, nth: usize) -> Option<T> {
        let source = &self.files[nth].source;
        let read = salvage::parse(source, &source.text);
        self.mentions.push((nth, read.mentions));
        self.faults.extend(read.faults);
        self.lost.extend(read.lost.iter().map(|key| Name::new(key)));
        read.value
    }
}
