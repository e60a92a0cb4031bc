//! Finds the portrait of a creature.

use super::Definitions;
use super::files::{ContentFile, Topic, of_topic};
use crate::content::{CreatureId, Fault, Kind, Mention, Portrait, Severity, join_words};

impl Definitions {
    pub fn portrait(&self, kind: CreatureId) -> Option<&Portrait> {
        self.portraits.get(self.creatures[kind].portrait.unwrap_or(kind.cast()))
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
