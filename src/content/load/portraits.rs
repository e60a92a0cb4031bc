//! Finds the portrait of a creature.

use std::iter::successors;

use super::Definitions;
use super::files::{ContentFile, Topic, of_topic};
use super::like::LONGEST_CHAIN;
use crate::content::{CreatureId, Fault, Kind, Mention, Name, Portrait, Severity, join_words};

impl Definitions {
    pub fn portrait(&self, kind: CreatureId) -> Option<&Portrait> {
        if let Some(named) = self.creatures[kind].portrait {
            return self.portraits.get(named);
        }
        // One that has no portrait of its own has that of the creature that it is like.
        let models = successors(Some(kind.cast()), |&id| self.model_of(id));
        models.take(LONGEST_CHAIN).find_map(|id| self.portraits.get(id.cast()))
    }

    fn model_of(&self, creature: Name) -> Option<Name> {
        let files = of_topic(&self.files, Topic::Creatures);
        let mut models = files.flat_map(|file| &file.inheritance.models);
        models.rfind(|&&(id, _)| id == creature).map(|&(_, model)| model)
    }

    /// A warning for each of the author's files in which a creature that speaks, or has lore, has
    /// no portrait. One that names an unknown portrait has had its warning at load.
    pub fn missing_portraits(&self) -> Vec<Fault> {
        let is_faceless = |kind: CreatureId| {
            let def = &self.creatures[kind];
            let speaks = self.talk().is_ok_and(|it| it.contains(kind));
            (speaks || !def.lore.is_empty())
                && def.portrait.is_none()
                && self.portrait(kind).is_none()
        };
        let warning = |file: &ContentFile| {
            let source = &file.source;
            let keys =
                file.mentions().iter().filter(|it| it.kind == Kind::Creature && it.is_key(source));
            let faceless: Vec<&Mention> = keys.filter(|it| is_faceless(it.name.cast())).collect();
            let names = join_words(faceless.iter().take(50).map(|it| it.name), "or");
            let fault =
                source.fault(faceless.first()?.span.clone(), format!("no portrait for {names}"));
            let help = "draw one in portraits.ron, or name another's with portrait: \"ID\"";
            Some(fault.with_help(help).with_severity(Severity::Warning))
        };
        let own = of_topic(&self.files, Topic::Creatures).filter(|file| !file.source.is_builtin);
        own.filter_map(warning).collect()
    }
}
