use std::ops::Index;

use super::Id;

/// Definitions of one kind, found by id in constant time.
pub struct Table<I, T> {
    entries: Vec<(I, T)>,
    /// For each interned name, its place in `entries`, or past the end.
    places: Vec<u32>,
    /// Stands in for a definition that a save names and today's content no longer has.
    placeholder: T,
}

impl<I, T: Default> Default for Table<I, T> {
    fn default() -> Self {
        Self { entries: Vec::new(), places: Vec::new(), placeholder: T::default() }
    }
}

impl<K, T> Table<Id<K>, T> {
    /// The same id replaces, a new id adds.
    pub fn insert(&mut self, id: Id<K>, definition: T) {
        if self.places.len() <= id.index() {
            self.places.resize(id.index() + 1, u32::MAX);
        }
        match self.entries.get_mut(self.places[id.index()] as usize) {
            Some(entry) => entry.1 = definition,
            None => {
                self.places[id.index()] = self.entries.len() as u32;
                self.entries.push((id, definition));
            }
        }
    }

    #[inline]
    pub fn get(&self, id: Id<K>) -> Option<&T> {
        self.entries.get(*self.places.get(id.index())? as usize).map(|(_, definition)| definition)
    }

    pub fn contains(&self, id: Id<K>) -> bool {
        self.get(id).is_some()
    }

    /// In the order in which they were first defined.
    pub fn iter(&self) -> impl Iterator<Item = (Id<K>, &T)> {
        self.entries.iter().map(|(id, definition)| (*id, definition))
    }

    pub fn ids(&self) -> impl Iterator<Item = Id<K>> {
        self.iter().map(|(id, _)| id)
    }
}

impl<K, T> Index<Id<K>> for Table<Id<K>, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id<K>) -> &T {
        self.get(id).unwrap_or(&self.placeholder)
    }
}
