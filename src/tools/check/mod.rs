//! Finds the faults of a game without playing it.

mod finding;
mod lint;
mod reach;
mod search;
mod survey;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lint::{entries, journal, layout, levels, modes, names};
use reach::starts;
use survey::Atlas;

use crate::content::{BuiltinFiles, Content, ContentBuilder, Draft, Fault, MapId, Severity};

/// The map from which an author's own are most likely played.
pub fn find_start(draft: &Draft) -> MapId {
    starts::find(&Atlas::of(&draft.definitions, &BTreeMap::new()), &draft.own_maps)
}

impl ContentBuilder {
    /// Finds what `designborne check` finds in these files: every fault, warning and note.
    pub fn check(&self) -> Vec<Fault> {
        let mut found = match self.draft() {
            Ok(draft) => {
                let start = self.has_start().then_some(draft.definitions.start);
                faults(draft, start)
            }
            Err(error) => error.faults().to_vec(),
        };
        found.extend(self.overlooked());
        found
    }
}

/// Every fault and warning, by file and line. `start` is the map that the author starts on.
pub fn faults(draft: Draft, start: Option<MapId>) -> Vec<Fault> {
    let definitions = &draft.definitions;
    let mut faults = [&draft.faults[..], &definitions.warnings[..]].concat();
    faults.extend(definitions.verify().err().iter().flat_map(|error| error.faults()).cloned());
    faults.extend(definitions.soundtrack().err().iter().flat_map(|error| error.faults()).cloned());
    faults.extend(definitions.missing_portraits());

    // An author who gives their own maps is not told of faults in the built-in ones.
    let judged: BTreeSet<MapId> = if draft.own_maps.is_empty() {
        definitions.map_ids().collect()
    } else {
        draft.own_maps.clone()
    };
    faults.extend(names::faults(definitions, &judged));
    faults.extend(entries::faults(definitions));
    let unknown_start = start.filter(|&map| definitions.map_source(map).is_none());
    let unknown_start = unknown_start.filter(|map| definitions.vault_source(map.cast()).is_none());
    if let Some(Err(error)) = unknown_start.map(|map| definitions.outline(map)) {
        faults.extend_from_slice(error.faults());
    }

    let levels = levels::sample(definitions, &mut faults);
    let atlas = Atlas::of(definitions, &levels);
    faults.extend(journal::faults(&atlas));
    let mut findings = layout::findings(&atlas, &judged);
    // A map that replaces a built-in one is still reached with the campaign's keys.
    let is_vault =
        |map: MapId| !judged.contains(&map) && definitions.vault_source(map.cast()).is_some();
    let is_apart =
        |&map: &MapId| !is_builtin(map) && !is_vault(map) || starts::is_opening(&atlas, map);
    let first = start.or_else(|| Some(starts::find(&atlas, &draft.own_maps))).filter(is_apart);
    let first = first.unwrap_or(definitions.rules.start);
    findings.extend(starts::findings(&atlas, first, &judged, start.is_none()));
    faults.extend(finding::place(definitions, findings));

    // A mode is judged by playing it, which takes a game that loads.
    let is_sound = faults.iter().all(|fault| fault.severity() != Severity::Error);
    if is_sound && definitions.may_have_changed_a_mode() {
        faults.extend(modes::faults(&Content(Arc::new(draft.definitions))));
    }

    let place = |fault: &Fault| (fault.file().to_owned(), fault.line(), fault.column());
    faults.sort_by_cached_key(|fault| (place(fault), fault.message().to_owned()));
    faults.dedup();
    faults
}

fn is_builtin(map: MapId) -> bool {
    BuiltinFiles::get().is_ok_and(|files| files.has_map(map))
}
