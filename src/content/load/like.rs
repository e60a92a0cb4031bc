//! `like`, and records that leave fields out.
//!
//! Both copy the text of the missing fields into the entry before it is parsed. So they work for
//! every kind of content, and no definition needs code for them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::files::{ContentFile, Inheritance, Topic, of_topic};
use super::written::WrittenEntry;
use crate::content::read::outline::key_of;
use crate::content::read::salvage::Edit;
use crate::content::{Fault, LoadError, Name, Outline, OutlineEntry, did_you_mean};

const LIKE: &str = "like";
pub const LONGEST_CHAIN: usize = 64;
const MOST_COPIED_BYTES: usize = 16 << 20;
/// These tell of the game that begins on `start`, so rules with another `start` do not keep them.
const OF_THE_START: [&str; 3] = ["about", "endings", "credits"];

/// Replaces each file that takes fields from another with one that knows what it takes.
pub fn resolve(files: &mut [Arc<ContentFile>]) {
    for topic in Topic::all() {
        let inheritances =
            if topic.is_record() { of_records(files, topic) } else { of_tables(files, topic) };
        let files = files.iter_mut().filter(|file| file.topic == topic);
        for (file, inheritance) in files.zip(inheritances) {
            if !inheritance.edits.is_empty() {
                *file = ContentFile::inheriting(topic, file.source.clone(), inheritance);
            }
        }
    }
}

/// A field with its value and a comma, ready to go into another record.
fn copy(text: &str, field: &OutlineEntry) -> String {
    format!("{}, ", &text[field.key_span.start..field.value.end])
}

/// Each record keeps, from those before it, the fields that it leaves out.
fn of_records(files: &[Arc<ContentFile>], topic: Topic) -> Vec<Inheritance> {
    if of_topic(files, topic).nth(1).is_none() {
        return Vec::new();
    }
    // The value and the whole text of each field so far.
    let mut kept: BTreeMap<String, (String, String)> = BTreeMap::new();
    let mut inheritances = Vec::new();
    for file in of_topic(files, topic) {
        let text = &*file.source.text;
        let record = Outline::of(text, 0..text.len());
        let value = |field: &OutlineEntry| key_of(&text[field.value.clone()]);
        let old_start = kept.get("start").map(|(value, _)| value);
        if record.get("start").is_some_and(|start| Some(&value(start)) != old_start) {
            kept.retain(|name, _| !OF_THE_START.contains(&name.as_str()));
        }
        let missing = kept.iter().filter(|(name, _)| record.get(name).is_none());
        let missing: String = missing.map(|(_, (_, text))| text.as_str()).collect();
        let mut inheritance = Inheritance::default();
        if !missing.is_empty() && text[record.open..].starts_with('(') {
            let inside = record.open + 1;
            inheritance.edits.push(Edit { span: inside..inside, text: missing });
        }
        inheritances.push(inheritance);
        for field in &record.entries {
            kept.insert(field.key.clone(), (value(field), copy(text, field)));
        }
    }
    inheritances
}

fn of_tables(files: &[Arc<ContentFile>], topic: Topic) -> Vec<Inheritance> {
    let may_have_like = |file: &ContentFile| {
        let text = &*file.source.text;
        text.match_indices(LIKE)
            .any(|(at, _)| text[at + LIKE.len()..].trim_start().starts_with(':'))
    };
    if !of_topic(files, topic).any(may_have_like) {
        return Vec::new();
    }
    let table = Table::new(WrittenEntry::all(files, topic));
    let mut inheritances = Vec::new();
    for file in of_topic(files, topic) {
        let mut inheritance = Inheritance::default();
        let mut copied = 0;
        for (nth, entry) in table.entries.iter().enumerate() {
            if !std::ptr::eq(entry.source, &file.source) {
                continue;
            }
            let Some(like) = entry.field(LIKE) else { continue };
            let edit = if copied > MOST_COPIED_BYTES {
                Err(Mistake::TooMuch)
            } else {
                table.edit(nth, like)
            };
            match edit {
                Ok(edit) => {
                    copied += edit.text.len();
                    inheritance.edits.push(edit);
                    let model = Table::model_of(entry).filter(|model| model != entry.id());
                    inheritance.models.extend(model.map(|it| (entry.id().into(), Name::new(&it))));
                }
                Err(mistake) => {
                    if inheritance.faults.len() < LoadError::MAX_FAULTS {
                        inheritance.faults.extend(table.fault(entry, like, mistake));
                    }
                    inheritance.edits.push(Edit { span: entry.place.span(), text: String::new() });
                    inheritance.lost.push(entry.id().to_owned());
                }
            }
        }
        inheritances.push(inheritance);
    }
    inheritances
}

/// Why an entry cannot take its fields.
enum Mistake {
    Unknown,
    /// The ids on the way round.
    Circle(Vec<String>),
    /// The mistake is in an entry further along, and is reported there.
    Inherited,
    TooLong,
    TooMuch,
    FieldsBesideAList,
}

/// Every entry of one kind, in the order of reading.
struct Table<'a> {
    entries: Vec<WrittenEntry<'a>>,
    /// The entries that have each id. The last is the one that counts.
    by_id: BTreeMap<String, Vec<usize>>,
}

impl<'a> Table<'a> {
    fn new(entries: Vec<WrittenEntry<'a>>) -> Self {
        let mut by_id: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (nth, entry) in entries.iter().enumerate() {
            by_id.entry(entry.id().to_owned()).or_default().push(nth);
        }
        Self { entries, by_id }
    }

    fn model_of(entry: &WrittenEntry<'_>) -> Option<String> {
        entry.field(LIKE).map(|like| key_of(&entry.source.text[like.value.clone()]))
    }

    /// The entry, the one that it is like, and so on.
    fn chain(&self, first: usize) -> Result<Vec<&WrittenEntry<'a>>, Mistake> {
        let mut chain = vec![first];
        let mut at = first;
        let blame = |at, mistake| if at == first { mistake } else { Mistake::Inherited };
        while let Some(model) = Self::model_of(&self.entries[at]) {
            // An entry that is like its own id takes from the one that it replaces.
            let is_own_id = model == self.entries[at].id();
            let mut named = self.by_id.get(&model).into_iter().flatten().copied();
            at = named.rfind(|&it| !is_own_id || it < at).ok_or(blame(at, Mistake::Unknown))?;
            if chain.contains(&at) {
                let ids = chain.iter().chain([&at]).map(|&it| self.entries[it].id().to_owned());
                // Only the first entry of a circle reports it.
                let is_first = chain.iter().all(|&it| it >= first);
                let circle =
                    if is_first { Mistake::Circle(ids.collect()) } else { Mistake::Inherited };
                return Err(blame(at, circle));
            } else if chain.len() > LONGEST_CHAIN {
                return Err(Mistake::TooLong);
            }
            chain.push(at);
        }
        Ok(chain.into_iter().map(|it| &self.entries[it]).collect())
    }

    /// Puts, in place of an entry's `like`, the fields that it lacks.
    fn edit(&self, nth: usize, like: &OutlineEntry) -> Result<Edit, Mistake> {
        let chain = self.chain(nth)?;
        let mut named = BTreeSet::from([LIKE]);
        let mut text = String::new();
        for (depth, entry) in chain.iter().enumerate() {
            let Some(fields) = &entry.fields else {
                let list = entry.source.text[entry.place.value.clone()].to_owned();
                let whole = Edit { span: chain[0].place.value.clone(), text: list };
                return if named.len() == 1 { Ok(whole) } else { Err(Mistake::FieldsBesideAList) };
            };
            for field in &fields.entries {
                if named.insert(&field.key) && depth > 0 {
                    text += &copy(&entry.source.text, field);
                }
            }
        }
        Ok(Edit { span: like.span(), text })
    }

    fn fault(&self, entry: &WrittenEntry<'_>, like: &OutlineEntry, why: Mistake) -> Option<Fault> {
        let model = Self::model_of(entry)?;
        let (message, help) = match why {
            Mistake::Inherited => return None,
            Mistake::Unknown if model == entry.id() => (
                format!("\"{model}\" is like itself, and replaces no earlier entry"),
                "name another entry, or write out its fields".to_owned(),
            ),
            Mistake::Unknown => (
                format!("there is no entry \"{model}\" of this kind to be like"),
                did_you_mean(&model, self.by_id.keys().map(String::as_str)),
            ),
            Mistake::Circle(ids) => (
                format!("these entries are like each other in a cycle: {}", ids.join(" -> ")),
                "write out the fields of one of them".to_owned(),
            ),
            Mistake::TooLong => (
                format!("this chain of like is longer than the limit of {LONGEST_CHAIN}"),
                "name an entry nearer its end".to_owned(),
            ),
            Mistake::TooMuch => (
                "like copies more than the limit of 16 MiB into this file".to_owned(),
                "split it into several".to_owned(),
            ),
            Mistake::FieldsBesideAList => (
                format!("\"{model}\" is a list, so it can only be taken whole"),
                "remove the other fields".to_owned(),
            ),
        };
        Some(entry.source.fault(like.value.clone(), message).with_help(help))
    }
}
