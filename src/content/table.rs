use std::ops::Index;
use std::sync::OnceLock;

use super::Id;

/// Definitions of one kind, found by id in constant time.
pub struct Table<I, T> {
    entries: Vec<(I, Entry<T>)>,
    /// For each interned name, its place in `entries`, or past the end.
    places: Vec<u32>,
    /// Stands in for a definition that a save names and today's content no longer has.
    placeholder: T,
}

struct Entry<T> {
    definition: OnceLock<T>,
    /// How to get the definition, if that was put off.
    unread: Option<(&'static str, Reader<T>)>,
}

type Reader<T> = fn(&str) -> T;

impl<T> Entry<T> {
    #[inline]
    fn get(&self) -> Option<&T> {
        self.definition.get().or_else(|| self.read())
    }

    #[cold]
    fn read(&self) -> Option<&T> {
        self.unread.map(|(text, read)| self.definition.get_or_init(|| read(text)))
    }
}

impl<I, T: Default> Default for Table<I, T> {
    fn default() -> Self {
        Self { entries: Vec::new(), places: Vec::new(), placeholder: T::default() }
    }
}

impl<K, T> Table<Id<K>, T> {
    /// The same id replaces, a new id adds.
    pub fn insert(&mut self, id: Id<K>, definition: T) {
        self.place(id, Entry { definition: definition.into(), unread: None });
    }

    /// Like `insert`, but `text` is read only when the definition is first wanted.
    pub fn insert_unread(&mut self, id: Id<K>, text: &'static str, read: Reader<T>) {
        self.place(id, Entry { definition: OnceLock::new(), unread: Some((text, read)) });
    }

    fn place(&mut self, id: Id<K>, definition: Entry<T>) {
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
        self.entries.get(*self.places.get(id.index())? as usize)?.1.get()
    }

    /// The text of a definition whose reading was put off.
    pub(super) fn unread(&self, id: Id<K>) -> Option<&'static str> {
        Some(self.entries.get(*self.places.get(id.index())? as usize)?.1.unread?.0)
    }

    pub fn contains(&self, id: Id<K>) -> bool {
        self.places.get(id.index()).is_some_and(|&place| place != u32::MAX)
    }

    /// In the order in which they were first defined.
    pub fn iter(&self) -> impl Iterator<Item = (Id<K>, &T)> {
        self.entries.iter().filter_map(|(id, entry)| Some((*id, entry.get()?)))
    }

    pub fn ids(&self) -> impl Iterator<Item = Id<K>> {
        self.entries.iter().map(|&(id, _)| id)
    }
}

impl<K, T> Index<Id<K>> for Table<Id<K>, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id<K>) -> &T {
        self.get(id).unwrap_or(&self.placeholder)
    }
}
