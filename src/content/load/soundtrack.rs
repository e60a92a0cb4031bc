//! All the scores of a game. They are read on first use, which is never on the way to a screen.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::files::Topic;
use super::{Definitions, Reading};
use crate::content::read::ron::Entries;
use crate::content::score::Misprint;
use crate::content::{
    Fault, InstrumentId, Kind, Layer, LoadError, PartDef, Score, ScoreDef, SoundId, Source,
    Trigger, did_you_mean,
};

const MAX_LAYERS: usize = 8;
const MAX_SCORES: usize = 1000;

#[derive(Default)]
pub struct Soundtrack {
    scores: BTreeMap<SoundId, Arc<Score>>,
    /// In the order of writing.
    triggers: Vec<(Trigger, SoundId)>,
}

impl Soundtrack {
    pub fn get(&self, id: SoundId) -> Option<&Arc<Score>> {
        self.scores.get(&id)
    }

    pub fn tune(&self, id: SoundId) -> Option<&Arc<Score>> {
        self.get(id).filter(|score| score.is_tune)
    }

    pub fn on(&self, trigger: Trigger) -> Option<&Arc<Score>> {
        self.get(self.triggers.iter().rfind(|(known, _)| *known == trigger)?.1)
    }

    pub fn iter(&self) -> impl Iterator<Item = (SoundId, &Arc<Score>)> {
        self.scores.iter().map(|(&id, score)| (id, score))
    }

    pub fn nearest_tune(&self, id: SoundId) -> String {
        let tunes = self.iter().filter(|(_, score)| score.is_tune);
        did_you_mean(id.as_str(), tunes.map(|(id, _)| id.as_str()))
    }

    fn add(&mut self, id: SoundId, score: Score) {
        self.triggers.retain(|&(_, known)| known != id);
        self.triggers.extend(score.on.iter().map(|&trigger| (trigger, id)));
        self.scores.insert(id, Arc::new(score));
    }
}

impl Definitions {
    pub fn soundtrack(&self) -> Result<&Soundtrack, LoadError> {
        self.soundtrack.get_or_init(|| self.read_soundtrack()).as_ref().map_err(LoadError::clone)
    }

    /// The faults of the soundtrack, unless all of it is built in.
    pub(super) fn own_soundtrack_error(&self) -> Option<LoadError> {
        let is_sound = |topic| matches!(topic, Topic::Instruments | Topic::Sounds | Topic::Tunes);
        let is_own = self.files.iter().any(|it| is_sound(it.topic) && !it.source.is_builtin);
        is_own.then(|| self.soundtrack().err()).flatten()
    }

    fn read_soundtrack(&self) -> Result<Soundtrack, LoadError> {
        let mut instruments = BTreeMap::new();
        let mut faults = Vec::new();
        let mut soundtrack = Soundtrack::default();
        let mut lost = Vec::new();
        // File by file, so that a misprint can be traced to its own.
        let files = |topic| self.files.iter().filter(move |file| file.topic == topic);
        for file in files(Topic::Instruments) {
            let mut reading = Reading::of(std::slice::from_ref(file));
            let read = reading.each::<Entries<InstrumentId, Vec<Layer>>>(file.topic);
            for (id, layers) in read.into_iter().flat_map(|entries| entries.0) {
                if layers.len() > MAX_LAYERS && faults.len() < LoadError::MAX_FAULTS {
                    let at = place_of(&file.source, id.as_str());
                    let fault =
                        file.source.fault(at..at + 1, "this instrument has too many layers");
                    faults.push(fault.with_help("the limit is 8"));
                }
                instruments.insert(id, Arc::<[Layer]>::from(layers));
            }
            faults.extend(reading.faults);
            lost.extend(reading.lost);
        }
        for file in files(Topic::Sounds).chain(files(Topic::Tunes)) {
            let source = &file.source;
            let mut reading = Reading::of(std::slice::from_ref(file));
            let read = reading.each::<Entries<SoundId, ScoreDef>>(file.topic);
            let mentions = reading.mentions.pop().unwrap_or_default().1;
            let unknown = mentions.iter().filter(|it| {
                it.kind == Kind::Instrument
                    && !instruments.contains_key(&it.name.cast())
                    && !lost.contains(&it.name)
            });
            faults.extend(unknown.take(LoadError::MAX_FAULTS).map(|it| {
                let help = did_you_mean(it.name.as_str(), instruments.keys().map(|id| id.as_str()));
                let message = format!("unknown instrument \"{}\"", it.name);
                source.fault(it.span.clone(), message).with_help(help)
            }));
            faults.extend(reading.faults.into_iter().chain(self.unknown_ids(source, &mentions)));
            let layers = |part: &PartDef| instruments.get(&part.play).cloned().unwrap_or_default();
            for (id, def) in read.into_iter().flat_map(|entries| entries.0) {
                match Score::read(&def, file.topic == Topic::Tunes, layers) {
                    _ if soundtrack.scores.len() >= MAX_SCORES => {
                        let message = "there are more than the limit of 1,000 tunes and sounds";
                        faults.push(Fault::in_file(&source.name, message));
                        break;
                    }
                    Ok(score) => soundtrack.add(id, score),
                    Err(_) if faults.len() >= LoadError::MAX_FAULTS => break,
                    Err(misprint) => faults.push(trace(source, id, &misprint)),
                }
            }
        }
        LoadError::unless_empty(faults).map(|()| soundtrack)
    }
}

/// Where the entry with this id begins.
fn place_of(source: &Source, id: &str) -> usize {
    source.text.to_ascii_lowercase().find(&format!("\"{id}\":")).unwrap_or(0)
}

/// Parsing copied the string, so it is looked for again, from its score's id on.
fn trace(source: &Source, id: SoundId, misprint: &Misprint<'_>) -> Fault {
    let Misprint { text, word, message, help } = misprint;
    let entry = place_of(source, id.as_str());
    let span = match source.text[entry..].find(&format!("\"{text}\"")) {
        Some(quote) if !text.is_empty() => {
            let start = entry + quote + 1 + (word.as_ptr() as usize - text.as_ptr() as usize);
            start..start + word.len()
        }
        _ => entry..entry + id.as_str().len() + 2,
    };
    source.fault(span, message).with_help(help)
}
