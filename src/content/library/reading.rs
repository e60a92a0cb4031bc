//! Parses the content files of one topic after another.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;

use super::files::{ContentFile, Topic};
use crate::content::reader::ron::{self, Entries};
use crate::content::reader::salvage;
use crate::content::table::Table;
use crate::content::{Fault, Id, Mention, Name, Named};

/// When the built-in definitions are parsed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    AtOnce,
    /// Each on first use, unchecked, so that starting does not slow as the campaign grows.
    AsNeeded,
}

/// Parses content files, and gathers their faults and the ids that they mention.
pub(super) struct Reading<'a> {
    pub files: &'a [ContentFile],
    pub pace: Pace,
    pub faults: Vec<Fault>,
    pub mentions: Vec<(usize, Vec<Mention>)>,
    pub lost: BTreeSet<Name>,
}

impl<'a> Reading<'a> {
    pub fn of(files: &'a [ContentFile]) -> Self {
        Self {
            files,
            pace: Pace::AtOnce,
            faults: Vec::new(),
            mentions: Vec::new(),
            lost: BTreeSet::new(),
        }
    }

    pub fn each<T: DeserializeOwned>(&mut self, topic: Topic) -> Vec<T> {
        let mut values = Vec::new();
        for (nth, file) in self.files.iter().enumerate().filter(|(_, file)| file.topic == topic) {
            let read = salvage::parse(&file.source, &file.source.text);
            values.extend(read.value);
            self.mentions.push((nth, read.mentions));
            self.faults.extend(read.faults);
            self.lost.extend(read.lost.iter().map(|key| Name::new(key)));
        }
        values
    }

    /// The ids and texts of a topic's definitions, if parsing them can be put off.
    fn skim(&self, topic: Topic) -> Option<Vec<(&'static str, &'static str)>> {
        let mut entries = Vec::new();
        for file in self.files.iter().filter(|file| file.topic == topic) {
            entries.extend(file.entries().filter(|_| self.pace == Pace::AsNeeded)?);
        }
        Some(entries)
    }

    pub fn table<K: Named, T: DeserializeOwned + Default>(
        &mut self,
        topic: Topic,
    ) -> Table<Id<K>, T> {
        let mut table = Table::default();
        if let Some(entries) = self.skim(topic) {
            let read = |text: &str| ron::options().from_str(text).unwrap_or_default();
            entries.into_iter().for_each(|(id, text)| table.insert_unread(Id::new(id), text, read));
            return table;
        }
        for (id, definition) in
            self.each::<Entries<Id<K>, T>>(topic).into_iter().flat_map(|file| file.0)
        {
            table.insert(id, definition);
        }
        table
    }
}
