//! The ids that a script may name.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use crate::content::{Definitions, Kind, Name};
use crate::mapgen::run;

/// What the parser does with ids. An id stays in memory for good once it is made, so only the pass
/// that runs a script makes them. The other passes give blank ids.
#[derive(Clone, Copy)]
pub enum Ids<'a> {
    Skipped,
    Checked(&'a Vocabulary<'a>),
    Kept,
}

pub struct Vocabulary<'a> {
    content: &'a Definitions,
    drawn: OnceCell<BTreeSet<(Kind, Name)>>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(content: &'a Definitions) -> Self {
        Self { content, drawn: OnceCell::new() }
    }

    pub fn has(&self, word: &str, kinds: &[Kind]) -> bool {
        let is_drawn = |kind| self.drawn().contains(&(kind, Name::new(word)));
        kinds.iter().any(|&kind| match kind {
            Kind::Flag => true,
            Kind::Mark => is_drawn(kind),
            Kind::Map => self.content.knows(kind, Name::new(word)) || is_drawn(kind),
            _ => self.content.knows(kind, Name::new(word)),
        })
    }

    pub fn names(&self, kinds: &[Kind]) -> impl Iterator<Item = &'static str> {
        let drawn = self.drawn().iter().filter(|(kind, _)| kinds.contains(kind));
        let defined = kinds.iter().flat_map(|&kind| self.content.names(kind));
        defined.chain(drawn.map(|(_, name)| name.as_str()))
    }

    /// Names that exist only by being written in a map: marks, and maps that a gate promises.
    fn drawn(&self) -> &BTreeSet<(Kind, Name)> {
        self.drawn.get_or_init(|| {
            let mut names = BTreeSet::new();
            for plan in self.content.map_ids().filter_map(|id| self.content.outline(id).ok()) {
                names.extend(plan.marks.iter().map(|(mark, _)| (Kind::Mark, mark.cast())));
                let ways = plan.terrains.iter().flat_map(|terrain| terrain.destinations());
                names.extend(ways.map(|way| (Kind::Map, way.map.cast())));
            }
            let vaults = self.content.vault_ids().filter_map(|id| self.content.vault(id).ok());
            let fittings = vaults.flat_map(|vault| &vault.fittings);
            let marks = fittings.filter_map(|(_, entry)| entry.mark).chain(run::marks());
            names.extend(marks.map(|mark| (Kind::Mark, mark.cast())));
            names
        })
    }
}
