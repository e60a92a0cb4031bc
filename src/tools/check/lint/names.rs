//! Names that load, but stand for nothing: maps that do not exist, and flags that nothing sets.

use std::collections::BTreeSet;

use crate::content::{
    Definitions, Fault, Kind, LoadError, MapId, Mention, Name, Severity, SoundEvent, Source,
    did_you_mean,
};

pub fn faults(definitions: &Definitions, judged: &BTreeSet<MapId>) -> Vec<Fault> {
    let mut files = definitions.content_mentions();
    files.extend(definitions.vault_mentions());
    let mut others = Vec::new();
    for map in definitions.map_ids() {
        let file =
            definitions.map_source(map).map(|source| (source, definitions.map_mentions(map)));
        if judged.contains(&map) { files.extend(file) } else { others.extend(file) }
    }
    // This searches the text, because an entry that failed to load has no mentions.
    let set: BTreeSet<Name> =
        files.iter().chain(&others).flat_map(|(source, _)| flags_set_in(source)).collect();

    let mut faults = Vec::new();
    for (source, mentions) in &files {
        let judge = |it: &Mention| match it.kind {
            Kind::Map if !definitions.knows(it.kind, it.name) => {
                let help = did_you_mean(it.name.as_str(), definitions.names(Kind::Map));
                let message = format!("the map \"{}\" does not exist", it.name);
                Some(source.fault(it.span.clone(), message).with_help(help))
            }
            Kind::Sound if follows(source, it, "sound") => {
                let effect = SoundEvent::Named(it.name.cast());
                definitions.soundtrack().ok().filter(|all| all.on(effect).is_none())?;
                let message = format!("unknown sound \"{}\"; nothing will be heard", it.name);
                let fault = source.fault(it.span.clone(), message).with_severity(Severity::Warning);
                Some(fault.with_help("name one from sounds.ron that does not repeat"))
            }
            Kind::Sound => {
                let tunes = definitions
                    .soundtrack()
                    .ok()
                    .filter(|all| all.tune(it.name.cast()).is_none())?;
                let message = format!("unknown tune \"{}\"; the usual one will play", it.name);
                let fault = source.fault(it.span.clone(), message).with_severity(Severity::Warning);
                Some(fault.with_help(tunes.nearest_tune(it.name.cast())))
            }
            Kind::Flag if !set.contains(&it.name) && follows(source, it, "Flag") => {
                let message = format!("the flag \"{}\" is tested, but never set", it.name);
                let nearest = did_you_mean(it.name.as_str(), set.iter().map(|flag| flag.as_str()));
                let help = format!("add SetFlag(\"{}\") to some effects; or {nearest}", it.name);
                Some(
                    source
                        .fault(it.span.clone(), message)
                        .with_help(help.trim_end_matches("; or ")),
                )
            }
            _ => None,
        };
        faults.extend(mentions.iter().filter_map(judge).take(LoadError::MAX_FAULTS));
    }
    faults
}

/// Whether a mention stands in the brackets of `word`, or is the value of a field of that name.
fn follows(source: &Source, mention: &Mention, word: &str) -> bool {
    let before = source.text.get(..mention.span.start).unwrap_or_default();
    let before = before.trim_end().trim_end_matches(['(', ':']).trim_end();
    before.rsplit(|c: char| !c.is_alphabetic()).next() == Some(word)
}

fn flags_set_in(source: &Source) -> impl Iterator<Item = Name> {
    let text = &*source.text;
    text.match_indices("SetFlag").filter_map(move |(at, word)| {
        let line =
            text[text.floor_char_boundary(at.saturating_sub(200))..at].rsplit('\n').next()?;
        let rest = text[at + word.len()..].trim_start().strip_prefix('(')?;
        let (flag, _) = rest.trim_start().strip_prefix('"')?.split_once('"')?;
        (!line.trim_start().starts_with("//")).then(|| Name::new(flag))
    })
}
