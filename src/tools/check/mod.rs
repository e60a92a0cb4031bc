//! Finds the faults of a game without playing it.

mod finding;
mod lint;
mod reach;
mod search;
mod survey;

use std::collections::BTreeSet;
use std::sync::Arc;

use lint::{journal, layout, levels, modes, names};
use reach::starts;
use survey::Atlas;

use crate::content::{BuiltinFiles, Content, Draft, Fault, MapId, Severity};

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

    let levels = levels::sample(definitions, &mut faults);
    let atlas = Atlas::of(definitions, &levels);
    faults.extend(journal::faults(&atlas));
    let mut findings = layout::findings(&atlas, &judged);
    // A map that replaces a built-in one is still reached with the campaign's keys.
    let is_vault =
        |map: MapId| !judged.contains(&map) && definitions.vault_source(map.cast()).is_some();
    let first =
        start.filter(|&map| !is_builtin(map) && !is_vault(map)).unwrap_or(definitions.rules.start);
    findings.extend(starts::findings(&atlas, first, &judged));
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
