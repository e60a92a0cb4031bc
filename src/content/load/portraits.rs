//! Whose face is whose.

use super::Definitions;
use super::files::Topic;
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
        let warning = |(file, mentions): &(usize, Vec<Mention>)| {
            let file = Some(&self.files[*file]).filter(|it| it.topic == Topic::Creatures)?;
            let source = Some(&file.source).filter(|source| !source.is_builtin)?;
            let is_key = |it: &&Mention| {
                let after = source.text.get(it.span.end..).unwrap_or_default();
                it.kind == Kind::Creature && after.trim_start().starts_with(':')
            };
            let keys = mentions.iter().filter(is_key);
            let faceless: Vec<&Mention> = keys.filter(|it| is_faceless(it.name.cast())).collect();
            let names = join_words(faceless.iter().take(50).map(|it| it.name), "or");
            let fault =
                source.fault(faceless.first()?.span.clone(), format!("no portrait for {names}"));
            let help = "draw one in portraits.ron, or name another's with portrait: \"ID\"";
            Some(fault.with_help(help).with_severity(Severity::Warning))
        };
        self.mentions.iter().filter_map(warning).collect()
    }
}
