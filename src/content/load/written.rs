//! The entries of the content files as they were written, before any is parsed or replaced.

use std::sync::Arc;

use super::Definitions;
use super::files::{ContentFile, Topic, of_topic};
use crate::content::{Fault, Outline, OutlineEntry, Source};

pub struct WrittenEntry<'a> {
    pub source: &'a Source,
    pub place: OutlineEntry,
    /// `None` if its value is a list, as a creature's talk is.
    pub fields: Option<Outline>,
}

impl<'a> WrittenEntry<'a> {
    /// In the order of reading.
    pub(super) fn all(files: &'a [Arc<ContentFile>], topic: Topic) -> Vec<Self> {
        let mut entries = Vec::new();
        for ContentFile { source, .. } in of_topic(files, topic) {
            let text = &*source.text;
            for place in Outline::of(text, 0..text.len()).entries {
                let is_record = text[place.value.clone()].ends_with(')');
                let fields = is_record.then(|| Outline::of(text, place.value.clone()));
                entries.push(Self { source, place, fields });
            }
        }
        entries
    }

    pub fn id(&self) -> &str {
        &self.place.key
    }

    pub fn field(&self, name: &str) -> Option<&OutlineEntry> {
        self.fields.as_ref()?.get(name)
    }

    /// Points at its id.
    pub fn fault(&self, message: impl AsRef<str>) -> Fault {
        self.source.fault(self.place.key_span.clone(), message)
    }
}

impl Definitions {
    pub fn written_creatures(&self) -> Vec<WrittenEntry<'_>> {
        WrittenEntry::all(&self.files, Topic::Creatures)
    }

    pub fn written_shops(&self) -> Vec<WrittenEntry<'_>> {
        WrittenEntry::all(&self.files, Topic::Shops)
    }

    /// The entries of each kind of table to which an author has added a file.
    pub fn written_tables(&self) -> impl Iterator<Item = Vec<WrittenEntry<'_>>> {
        let has_own = |topic| of_topic(&self.files, topic).any(|file| !file.source.is_builtin);
        let topics = Topic::all().filter(move |&topic| !topic.is_record() && has_own(topic));
        topics.map(|topic| WrittenEntry::all(&self.files, topic))
    }
}
