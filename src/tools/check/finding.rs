//! What is wrong with a tile, and where that is in its file.

use std::collections::BTreeMap;

use crate::content::{Definitions, Drawing, Fault, Kind, LoadError, MapId, Name, Severity};
use crate::engine::world::Place;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub at: Place,
    pub severity: Severity,
    /// An id to point at instead of the tile, if the map's header has it.
    word: Option<(Kind, Name)>,
    /// An entry of the content to point at instead of any map.
    pub definition: Option<(Kind, Name)>,
    /// Whether an author is told of it even if it is not on a map of theirs.
    pub makes_unwinnable: bool,
    message: String,
    help: String,
}

impl Finding {
    pub fn error(at: Place, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            at,
            severity: Severity::Error,
            word: None,
            definition: None,
            makes_unwinnable: false,
            message: message.into(),
            help: help.into(),
        }
    }

    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub fn with_message(self, message: String) -> Self {
        Self { message, ..self }
    }

    pub fn in_definition(self, kind: Kind, name: Name) -> Self {
        Self { definition: Some((kind, name)), makes_unwinnable: true, ..self }
    }

    pub fn making_unwinnable(self) -> Self {
        Self { makes_unwinnable: true, ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn about(self, kind: Kind, name: Name) -> Self {
        Self { word: Some((kind, name)), ..self }
    }
}

/// Quotes the source of each finding, up to the limit for each file.
pub fn place(definitions: &Definitions, mut findings: Vec<Finding>) -> Vec<Fault> {
    // Errors come first, so that warnings do not use up the limit.
    findings.sort_by_key(|finding| finding.severity != Severity::Error);
    let mut by_map: BTreeMap<MapId, Vec<Finding>> = BTreeMap::new();
    let mut faults = Vec::new();
    for finding in findings {
        if let Some((kind, name)) = finding.definition {
            let fault = definitions.definition_fault(kind, name, &finding.message);
            faults.push(fault.with_help(finding.help).with_severity(finding.severity));
            continue;
        }
        let listed = by_map.entry(finding.at.map).or_default();
        if listed.len() < LoadError::MAX_FAULTS && !listed.contains(&finding) {
            listed.push(finding);
        }
    }
    for (map, findings) in by_map {
        let Some(source) = definitions.map_source(map) else {
            faults.extend(findings.into_iter().map(|it| {
                let message = format!("{} (at {} with seed 0)", it.message, it.at.pos);
                definitions
                    .definition_fault(Kind::Map, map.cast(), &message)
                    .with_help(it.help)
                    .with_severity(it.severity)
            }));
            continue;
        };
        let Ok(drawing) = Drawing::of(source, definitions) else { continue };
        let mentions = definitions.map_mentions(map);
        for Finding { at, severity, word, message, help, .. } in findings {
            let fault = match mentions.iter().find(|it| Some((it.kind, it.name)) == word) {
                Some(mention) => source.fault(mention.span.clone(), message),
                None => drawing.fault(at.pos, message),
            };
            faults.push(fault.with_help(help).with_severity(severity));
        }
    }
    faults
}
