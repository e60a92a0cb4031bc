//! Definitions of one kind, found by id in constant time.

use std::ops::Index;
use std::sync::Arc;

use super::Id;

pub struct Table<I, T> {
    /// Shared with the file that each was parsed from.
    entries: Vec<(I, Arc<T>)>,
    /// For each interned name, its place in `entries`.
    places: Vec<Option<u32>>,
    /// Stands in for a definition that a save names and today's content no longer has.
    placeholder: T,
}

/// A later entry replaces an earlier one of the same id.
impl<K, T: Default> FromIterator<(Id<K>, Arc<T>)> for Table<Id<K>, T> {
    fn from_iter<All: IntoIterator<Item = (Id<K>, Arc<T>)>>(all: All) -> Self {
        let mut entries = Vec::new();
        let mut places = Vec::new();
        for (id, definition) in all {
            places.resize(places.len().max(id.index() + 1), None);
            match places[id.index()] {
                Some(place) => entries[place as usize] = (id, definition),
                None => {
                    places[id.index()] = Some(entries.len() as u32);
                    entries.push((id, definition));
                }
            }
        }
        Self { entries, places, placeholder: T::default() }
    }
}

impl<K, T> Table<Id<K>, T> {
    pub fn get(&self, id: Id<K>) -> Option<&T> {
        let place = (*self.places.get(id.index())?)?;
        Some(&self.entries[place as usize].1)
    }

    pub fn contains(&self, id: Id<K>) -> bool {
        self.get(id).is_some()
    }

    /// In the order in which they were first defined.
    pub fn iter(&self) -> impl Iterator<Item = (Id<K>, &T)> {
        self.entries.iter().map(|(id, definition)| (*id, &**definition))
    }

    pub fn ids(&self) -> impl Iterator<Item = Id<K>> {
        self.entries.iter().map(|&(id, _)| id)
    }
}

impl<K, T> Index<Id<K>> for Table<Id<K>, T> {
    type Output = T;

    fn index(&self, id: Id<K>) -> &T {
        self.get(id).unwrap_or(&self.placeholder)
    }
}
