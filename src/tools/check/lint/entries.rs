//! Entries that load, and yet are seldom what their author meant.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::content::{
    BehaviourSpec, CreatureDef, CreatureId, Definitions, Fault, LoadError, Severity, Side,
    WrittenEntry,
};

pub fn faults(definitions: &Definitions) -> Vec<Fault> {
    let tables = Vec::from_iter(definitions.written_tables());
    let mut faults = replacements(&tables);
    faults.extend(harmless_attackers(definitions).take(LoadError::MAX_FAULTS));
    faults.extend(hostile_shopkeepers(definitions).take(LoadError::MAX_FAULTS));
    faults.into_iter().map(|fault| fault.with_severity(Severity::Warning)).collect()
}

/// An author's entries that take the place of built-in ones, and keep nothing of them.
fn replacements(tables: &[Vec<WrittenEntry<'_>>]) -> Vec<Fault> {
    let mut replacing = Vec::new();
    let mut builtin_count = 0;
    for table in tables {
        let (builtin, own): (Vec<_>, Vec<_>) = table.iter().partition(|it| it.source.is_builtin);
        let builtin_ids = BTreeSet::from_iter(builtin.iter().map(|it| it.id()));
        builtin_count += builtin.len();
        let copies = copied_files(&builtin, &own);
        // A glyph is meant to be given a new meaning, and a list has no fields to keep.
        let is_whole = |it: &WrittenEntry<'_>| {
            it.fields.is_some() && it.field("like").is_none() && !it.id().starts_with('\'')
        };
        replacing.extend(own.into_iter().filter(|it| {
            is_whole(it) && builtin_ids.contains(it.id()) && !copies.contains(&*it.source.name)
        }));
    }
    // An export is still one after its entries have been moved from file to file.
    const FEWEST_IN_AN_EXPORT: usize = 100;
    if replacing.len() >= FEWEST_IN_AN_EXPORT && replacing.len() * 2 > builtin_count {
        return Vec::new();
    }
    let warning = |entry: &WrittenEntry<'_>| {
        let id = entry.id();
        let help =
            format!("to change some of its fields, add like: \"{id}\"; or give this a new id");
        entry.fault(format!("this replaces the whole of the built-in \"{id}\"")).with_help(help)
    };
    replacing.into_iter().take(LoadError::MAX_FAULTS).map(warning).collect()
}

/// The names of an author's files that have the name of a built-in file, and most of its entries.
fn copied_files<'a>(
    builtin: &[&WrittenEntry<'_>],
    own: &[&'a WrittenEntry<'_>],
) -> BTreeSet<&'a str> {
    fn ids_by_file<'a>(entries: &[&'a WrittenEntry<'_>]) -> BTreeMap<&'a str, BTreeSet<&'a str>> {
        let mut files = BTreeMap::<_, BTreeSet<_>>::new();
        for entry in entries {
            files.entry(&*entry.source.name).or_default().insert(entry.id());
        }
        files
    }
    let originals = ids_by_file(builtin);
    let is_copy = |(name, ids): &(&str, BTreeSet<&str>)| {
        originals.iter().any(|(original, all)| {
            Path::new(name).file_name() == Path::new(original).file_name()
                && all.intersection(ids).count() * 2 > all.len()
        })
    };
    ids_by_file(own).into_iter().filter(is_copy).map(|(name, _)| name).collect()
}

/// The entry that counts for each id, which is the last.
fn in_force(
    entries: Vec<WrittenEntry<'_>>,
) -> impl Iterator<Item = (CreatureId, WrittenEntry<'_>)> {
    BTreeMap::from_iter(entries.into_iter().map(|it| (CreatureId::new(it.id()), it))).into_iter()
}

fn harmless_attackers(definitions: &Definitions) -> impl Iterator<Item = Fault> {
    let cannot_hit = |def: &CreatureDef| {
        let is_blow =
            |it: &BehaviourSpec| matches!(it, BehaviourSpec::Attack | BehaviourSpec::WindUp(_));
        let is_armed = def.kit.iter().any(|gift| definitions.items[gift.item].weapon.is_some());
        def.has_leaf(is_blow) && def.hit.percent() == 0 && !is_armed
    };
    in_force(definitions.written_creatures())
        .filter(move |(kind, it)| {
            cannot_hit(&definitions.creatures[*kind]) && it.field("hit").is_none()
        })
        .map(|(kind, entry)| {
            let fault =
                entry.fault(format!("\"{kind}\" attacks, but has no hit, so it always misses"));
            fault.with_help("give its chance of hitting, such as hit: 70")
        })
}

fn hostile_shopkeepers(definitions: &Definitions) -> impl Iterator<Item = Fault> {
    in_force(definitions.written_shops())
        .filter(|(kind, _)| definitions.creatures[*kind].side == Side::Enemy)
        .map(|(kind, entry)| {
            let fault = entry
                .fault(format!("this shop's keeper, \"{kind}\", is an enemy, and will not trade"));
            fault.with_help("give the creature side: Neutral")
        })
}
