//! Where in the content's files an id is defined.

use super::Definitions;
use super::files::{Topic, of_topic};
use crate::content::{Fault, Kind, Mention, Name, Source};

impl Definitions {
    /// Where a quest, a skill, a mode, a puzzle, an ending, a level or a level's vault is named, in the last file
    /// that has it.
    pub fn definition(&self, kind: Kind, name: Name) -> Option<(&Source, &Mention)> {
        let (topic, is_key) = match kind {
            Kind::Quest => (Topic::Quests, true),
            Kind::Skill => (Topic::Skills, true),
            Kind::Mode => (Topic::Modes, true),
            Kind::Puzzle => (Topic::Puzzles, true),
            Kind::Flag => (Topic::Rules, false),
            _ => (Topic::Dungeons, false),
        };
        of_topic(&self.files, topic).rev().find_map(|file| {
            let mut named = file.mentions().iter().filter(|it| it.kind == kind && it.name == name);
            Some((&file.source, named.find(|it| !is_key || it.is_key(&file.source))?))
        })
    }

    pub fn definition_fault(&self, kind: Kind, name: Name, message: &str) -> Fault {
        match self.definition(kind, name) {
            Some((source, mention)) => source.fault(mention.span.clone(), message),
            None => Fault::in_file(name.as_str(), message),
        }
    }

    /// At the `seek` that has this name, in the last file of pictures that has one.
    pub fn hotspot_fault(&self, seek: Name, message: &str) -> Fault {
        let fault = of_topic(&self.files, Topic::Vistas).rev().find_map(|file| {
            let mention = file.mentions().iter().rfind(|it| it.name == seek)?;
            Some(file.source.fault(mention.span.clone(), message))
        });
        fault.unwrap_or_else(|| Fault::in_file("vistas.ron", message))
    }
}
