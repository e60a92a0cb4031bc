//! Where in the content's files an id is defined.

use super::Definitions;
use super::files::Topic;
use crate::content::{Fault, Kind, Mention, Name, Source};

impl Definitions {
    /// Where a quest, a skill, an ending, a level or a level's vault is named, in the last file
    /// that has it.
    pub fn definition(&self, kind: Kind, name: Name) -> Option<(&Source, &Mention)> {
        let (topic, is_key) = match kind {
            Kind::Quest => (Topic::Quests, true),
            Kind::Skill => (Topic::Skills, true),
            Kind::Flag => (Topic::Rules, false),
            _ => (Topic::Dungeons, false),
        };
        self.mentions.iter().rev().find_map(|(file, mentions)| {
            let source = &Some(&self.files[*file]).filter(|file| file.topic == topic)?.source;
            let mut named = mentions.iter().filter(|it| it.kind == kind && it.name == name);
            let opens = |it: &&Mention| source.text[it.span.end..].trim_start().starts_with(':');
            Some((source, named.find(|it| !is_key || opens(it))?))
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
        let files =
            self.mentions.iter().filter(|(file, _)| self.files[*file].topic == Topic::Vistas);
        let fault = files.rev().find_map(|(file, mentions)| {
            let mention = mentions.iter().rfind(|it| it.name == seek)?;
            Some(self.files[*file].source.fault(mention.span.clone(), message))
        });
        fault.unwrap_or_else(|| Fault::in_file("vistas.ron", message))
    }
}
