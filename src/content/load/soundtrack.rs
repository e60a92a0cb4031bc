//! All the scores of a game. They are parsed on first use, so that the first screen need not wait.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Definitions;
use super::files::{Topic, of_topic};
use crate::content::score::ScoreError;
use crate::content::{
    Fault, InstrumentId, Kind, Layer, LoadError, PartDef, Score, ScoreDef, SoundEvent, SoundId,
    Source, did_you_mean,
};

const MAX_LAYERS: usize = 8;
const MAX_SCORES: usize = 1000;

#[derive(Default)]
pub struct Soundtrack {
    scores: BTreeMap<SoundId, Arc<Score>>,
    /// In the order of writing.
    triggers: Vec<(SoundEvent, SoundId)>,
}

impl Soundtrack {
    pub fn get(&self, id: SoundId) -> Option<&Arc<Score>> {
        self.scores.get(&id)
    }

    pub fn tune(&self, id: SoundId) -> Option<&Arc<Score>> {
        self.get(id).filter(|score| score.is_tune)
    }

    pub fn on(&self, trigger: SoundEvent) -> Option<&Arc<Score>> {
        if let SoundEvent::Named(id) = trigger {
            return self.get(id).filter(|score| !score.is_tune && !score.repeats());
        }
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

    fn read_soundtrack(&self) -> Result<Soundtrack, LoadError> {
        let mut instruments = BTreeMap::new();
        let mut faults = Vec::new();
        let mut soundtrack = Soundtrack::default();
        let mut lost = Vec::new();
        for file in of_topic(&self.files, Topic::Instruments) {
            let read: Vec<(InstrumentId, Arc<Vec<Layer>>)> = file.entries().collect();
            for (id, layers) in read {
                if layers.len() > MAX_LAYERS && faults.len() < LoadError::MAX_FAULTS {
                    let at = place_of(&file.source, id.as_str());
                    let fault =
                        file.source.fault(at..at + 1, "this instrument has too many layers");
                    faults.push(fault.with_help("the limit is 8"));
                }
                instruments.insert(id, Arc::<[Layer]>::from(layers.as_slice()));
            }
            faults.extend_from_slice(file.faults());
            lost.extend(file.lost());
        }
        for file in of_topic(&self.files, Topic::Sounds).chain(of_topic(&self.files, Topic::Tunes))
        {
            let source = &file.source;
            let scores: Vec<(SoundId, Arc<ScoreDef>)> = file.entries().collect();
            let mentions = file.mentions();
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
            faults.extend_from_slice(file.faults());
            faults.extend(self.unknown_ids(source, mentions));
            let layers = |part: &PartDef| instruments.get(&part.play).cloned().unwrap_or_default();
            for (id, def) in scores {
                match Score::read(&def, file.topic == Topic::Tunes, layers) {
                    _ if soundtrack.scores.len() >= MAX_SCORES => {
                        let message = "there are more than the limit of 1,000 tunes and sounds";
                        faults.push(Fault::in_file(&source.name, message));
                        break;
                    }
                    Ok(score) => soundtrack.add(id, score),
                    Err(_) if faults.len() >= LoadError::MAX_FAULTS => break,
                    Err(error) => faults.push(trace(source, id, &error)),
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
fn trace(source: &Source, id: SoundId, error: &ScoreError<'_>) -> Fault {
    let ScoreError { text, word, message, help } = error;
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
