//! Names that load, but stand for nothing: maps and marks that do not exist, and flags that nothing
//! sets. It also says which counters, switches and timers the search cannot judge in full.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{
    Definitions, Fault, Kind, LoadError, MapId, Mention, Name, Severity, SoundEvent, Source,
    did_you_mean,
};
use crate::mapgen;

/// One file, and the ids in it.
struct File<'a> {
    source: &'a Source,
    mentions: Vec<Mention>,
    /// The map that it is, unless it is content or a vault.
    map: Option<MapId>,
}

pub fn faults(definitions: &Definitions, judged: &BTreeSet<MapId>) -> Vec<Fault> {
    let others = definitions.content_mentions().into_iter().chain(definitions.vault_mentions());
    let mut files =
        Vec::from_iter(others.map(|(source, mentions)| File { source, mentions, map: None }));
    for &map in judged {
        let mentions = definitions.map_mentions(map);
        files.extend(definitions.map_source(map).map(|source| File {
            source,
            mentions,
            map: Some(map),
        }));
    }
    let kinds = [Kind::Flag, Kind::Counter, Kind::Switch, Kind::Timer];
    let mut names = Names {
        definitions,
        set: kinds.into_iter().map(|kind| (kind, definitions.names_set(kind))).collect(),
        marks: mapgen::all_marks(definitions),
        noted: BTreeSet::new(),
    };
    let mut faults = Vec::new();
    for file in &files {
        let found = file.mentions.iter().filter_map(|mention| names.judge(file, mention));
        faults.extend(found.take(LoadError::MAX_FAULTS));
    }
    faults
}

struct Names<'a> {
    definitions: &'a Definitions,
    /// The flags, counters, switches and timers that some effect sets.
    set: BTreeMap<Kind, BTreeSet<Name>>,
    /// Those of every map and vault.
    marks: BTreeSet<Name>,
    /// Each name gets one note at most.
    noted: BTreeSet<(Kind, Name)>,
}

impl Names<'_> {
    fn judge(&mut self, file: &File<'_>, mention: &Mention) -> Option<Fault> {
        let Mention { kind, name, .. } = *mention;
        let fault = |message: String| file.source.fault(mention.span.clone(), message);
        let word = word_before(file.source, mention);
        match kind {
            Kind::Map if !self.definitions.knows(kind, name) => {
                let help = did_you_mean(name.as_str(), self.definitions.names(Kind::Map));
                Some(fault(format!("the map \"{name}\" does not exist")).with_help(help))
            }
            Kind::Sound => {
                let (message, help) = self.silence(name, word == "sound")?;
                Some(fault(message).with_help(help).with_severity(Severity::Warning))
            }
            // A gate's mark is on another map, and is judged with its arrival.
            Kind::Mark if !matches!(word, "mark" | "at") => {
                let (message, help) = self.missing_mark(file.map, name)?;
                Some(fault(message).with_help(help))
            }
            Kind::Flag | Kind::Counter | Kind::Switch | Kind::Timer => {
                if let Some((message, help)) = self.never_set(kind, name, word) {
                    return Some(fault(message).with_help(help));
                }
                let after = file.source.text.get(mention.span.end..).unwrap_or_default();
                let doubt = doubt(kind, name, word, after).filter(|_| !file.source.is_builtin)?;
                let note = fault(doubt).with_help("a test can show that it works");
                self.noted.insert((kind, name)).then(|| note.with_severity(Severity::Note))
            }
            _ => None,
        }
    }

    fn silence(&self, name: Name, is_effect: bool) -> Option<(String, String)> {
        let soundtrack = self.definitions.soundtrack().ok()?;
        if is_effect {
            let message = format!("unknown sound \"{name}\"; nothing will be heard");
            let help = "name one from sounds.ron that does not repeat".to_owned();
            return soundtrack
                .on(SoundEvent::Named(name.cast()))
                .is_none()
                .then_some((message, help));
        }
        let message = format!("unknown tune \"{name}\"; the usual one will play");
        soundtrack
            .tune(name.cast())
            .is_none()
            .then(|| (message, soundtrack.nearest_tune(name.cast())))
    }

    /// A map's header can mean only its own marks. Content may be used on any map.
    fn missing_mark(&self, map: Option<MapId>, name: Name) -> Option<(String, String)> {
        let of_map;
        let (marks, message) = match map {
            Some(map) => {
                let plan = self.definitions.map(map).ok()?;
                of_map = plan.marks.iter().map(|(mark, _)| mark.cast()).collect();
                (&of_map, format!("no tile of this map has the mark \"{name}\""))
            }
            None => (&self.marks, format!("no map has the mark \"{name}\"")),
        };
        let nearest = || did_you_mean(name.as_str(), marks.iter().map(|mark| mark.as_str()));
        let usual = format!("give a glyph mark: \"{name}\" in the legend, and draw it");
        (!marks.contains(&name))
            .then(|| (message, Some(nearest()).filter(|it| !it.is_empty()).unwrap_or(usual)))
    }

    fn never_set(&self, kind: Kind, name: Name, word: &str) -> Option<(String, String)> {
        let set = &self.set[&kind];
        let is_used =
            matches!(word, "Flag" | "Counter" | "Switch" | "Timer" | "SwitchOff" | "StopTimer");
        if !is_used || set.contains(&name) {
            return None;
        }
        let (done, effect) = match kind {
            Kind::Counter => ("raised", format!("Add(\"{name}\", 1)")),
            Kind::Switch => ("turned on", format!("SwitchOn(\"{name}\")")),
            Kind::Timer => ("started", format!("StartTimer(id: \"{name}\", turns: 10)")),
            _ => ("set", format!("SetFlag(\"{name}\")")),
        };
        let used = if matches!(word, "SwitchOff" | "StopTimer") { "named" } else { "tested" };
        let message = format!("the {} \"{name}\" is {used}, but never {done}", kind.noun());
        let nearest = did_you_mean(name.as_str(), set.iter().map(|it| it.as_str()));
        let help = format!("add {effect} to some effects; or {nearest}");
        Some((message, help.trim_end_matches("; or ").to_owned()))
    }
}

/// The search only ever gains things, and takes no time. So it cannot judge an effect that undoes
/// something, or that waits.
fn doubt(kind: Kind, name: Name, effect: &str, after: &str) -> Option<String> {
    let takes_away = after.trim_start().trim_start_matches(',').trim_start().starts_with('-');
    match (kind, effect) {
        (Kind::Timer, "id") => Some(format!(
            "check cannot tell if the player is quick enough for the timer \"{name}\""
        )),
        (Kind::Switch, "SwitchOff" | "Toggle") => Some(format!(
            "check assumes that the switch \"{name}\" is on and off whenever the player needs"
        )),
        (Kind::Counter, _) if effect == "SetCounter" || effect == "Add" && takes_away => Some(
            format!("check counts only what raises the counter \"{name}\", and not what lowers it"),
        ),
        _ => None,
    }
}

/// The effect or condition in whose brackets a mention stands, or the field whose value it is.
fn word_before<'a>(source: &'a Source, mention: &Mention) -> &'a str {
    let before = source.text.get(..mention.span.start).unwrap_or_default();
    let before = before.trim_end().trim_end_matches(['(', ':']).trim_end();
    before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default()
}
