//! The ids that a script may name.

use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, BTreeSet};

use crate::content::{Kind, Name};
use crate::engine::rules::View;
use crate::engine::rules::ground::weather;
use crate::mapgen;

/// What the parser does with ids. An id stays in memory for good once it is made, so only the pass
/// that runs a script makes them. The other passes give blank ids.
#[derive(Clone, Copy)]
pub enum Ids<'a> {
    Skipped,
    Checked(&'a Vocabulary<'a>),
    Kept,
}

pub struct Vocabulary<'a> {
    view: View<'a>,
    /// The names of each kind that has no table of definitions. Each is gathered on first use.
    written: RefCell<BTreeMap<Kind, BTreeSet<Name>>>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(view: View<'a>) -> Self {
        Self { view, written: RefCell::default() }
    }

    pub fn has(&self, word: &str, kinds: &[Kind]) -> bool {
        let name = Name::new(word);
        let is_written = |kind| self.written(kind).contains(&name);
        kinds.iter().any(|&kind| match kind {
            Kind::Flag | Kind::Counter | Kind::Switch | Kind::Timer => is_written(kind),
            Kind::Mark | Kind::Phase | Kind::Line => is_written(kind),
            _ => self.view.content.knows(kind, name) || is_written(kind),
        })
    }

    pub fn names(&self, kinds: &[Kind]) -> Vec<&'static str> {
        let mut names = Vec::new();
        for &kind in kinds {
            names.extend(self.view.content.names(kind));
            names.extend(self.written(kind).iter().map(|name| name.as_str()));
        }
        names
    }

    /// Adds a name that the script itself sets.
    pub fn learn(&self, kind: Kind, word: &str) {
        self.written(kind).insert(Name::new(word));
    }

    fn written(&self, kind: Kind) -> RefMut<'_, BTreeSet<Name>> {
        RefMut::map(self.written.borrow_mut(), |all| {
            all.entry(kind).or_insert_with(|| self.gather(kind))
        })
    }

    /// Names that exist only by being written somewhere, or by being in the game already.
    fn gather(&self, kind: Kind) -> BTreeSet<Name> {
        let View { content, world } = self.view;
        let mechanisms = &world.mechanisms;
        let mut names = content.names_set(kind);
        match kind {
            Kind::Flag => names.extend(world.flags.iter().map(|id| id.cast())),
            Kind::Counter => names.extend(mechanisms.counters.keys().map(|id| id.cast())),
            Kind::Switch => names.extend(mechanisms.switches.iter().map(|id| id.cast())),
            Kind::Timer => names.extend(mechanisms.timers.keys().map(|id| id.cast())),
            Kind::Mark => names = mapgen::all_marks(content),
            Kind::Phase => names.extend(weather::names(content).map(|id| id.cast())),
            Kind::Line => {
                let speakers = content.talk().into_iter().flat_map(|talk| talk.iter());
                names.extend(speakers.flat_map(|(_, lines)| lines).map(|line| line.id.cast()));
            }
            // A gate may promise a map that does not exist.
            Kind::Map => {
                let plans = content.map_ids().filter_map(|id| content.outline(id).ok());
                let terrains = plans.flat_map(|plan| &plan.terrains);
                names.extend(terrains.flat_map(|it| it.destinations()).map(|way| way.map.cast()));
            }
            _ => {}
        }
        names
    }
}
