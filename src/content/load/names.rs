//! Which ids are defined, and what to say of one that is not.

use std::collections::BTreeSet;

use super::Definitions;
use crate::content::{
    Fault, Id, Kind, LoadError, Mention, Name, Rgb, Severity, Source, did_you_mean,
};

impl Definitions {
    /// A fault for each mention of something that ought to be defined and is not.
    pub(in crate::content) fn unknown_ids(
        &self,
        source: &Source,
        mentions: &[Mention],
    ) -> Vec<Fault> {
        // A gate to a missing map is a refused trip, not a file that cannot be loaded.
        let unknown = mentions.iter().filter(|it| {
            it.kind != Kind::Map && !self.knows(it.kind, it.name) && !self.lost.contains(&it.name)
        });
        let fault = |it: &Mention| {
            let has_placeholder = matches!(it.kind, Kind::Colour | Kind::Portrait);
            let severity = if has_placeholder { Severity::Warning } else { Severity::Error };
            self.unknown(source, it.span.clone(), it.kind, it.name).with_severity(severity)
        };
        unknown.take(LoadError::MAX_FAULTS).map(fault).collect()
    }

    /// Says that `name`, written at `span`, is no known `kind`, and offers the nearest that is.
    pub fn unknown(
        &self,
        source: &Source,
        span: std::ops::Range<usize>,
        kind: Kind,
        name: Name,
    ) -> Fault {
        let help = did_you_mean(name.as_str(), self.names(kind));
        source.fault(span, format!("unknown {} \"{name}\"", kind.noun())).with_help(help)
    }

    /// The flags, counters, switches or timers that some effect sets.
    pub fn names_set(&self, kind: Kind) -> BTreeSet<Name> {
        self.names_given_to(kind.setters())
    }

    /// Flags, marks and the like need no definition, so any name is known as one.
    pub fn knows(&self, kind: Kind, name: Name) -> bool {
        match kind {
            Kind::Affix => self.affixes.contains(name.cast()),
            Kind::Art => self.arts.contains(name.cast()),
            Kind::Discipline => self.disciplines.contains(name.cast()),
            Kind::Family => self.families.contains(name.cast()),
            Kind::Field => self.fields.contains(name.cast()),
            Kind::Climate => self.climates.contains(name.cast()),
            Kind::Creature => self.creatures.contains(name.cast()),
            Kind::Ground => self.grounds.contains(name.cast()),
            Kind::Item => self.items.contains(name.cast()),
            Kind::Map => {
                self.maps.contains_key(&name.cast())
                    || self.dungeons.levels.contains_key(&name.cast())
                    || self.mode_of(name.cast()).is_some()
            }
            Kind::Mode => self.modes.contains_key(&name.cast()),
            Kind::Calling => self.callings.contains_key(&name.cast()),
            Kind::Region => self.regions.contains_key(&name.cast()),
            Kind::Puzzle => self.puzzles.contains_key(&name.cast()),
            Kind::Section => self.dungeons.sections.contains_key(&name.cast()),
            Kind::Vault => self.vaults.contains_key(&name.cast()),
            Kind::Palette => self.palettes.contains(name.cast()),
            Kind::Portrait => self.portraits.contains(name.cast()),
            Kind::Scene => self.scenes.contains(name.cast()),
            Kind::Spell => self.spells.contains(name.cast()),
            Kind::Status => self.statuses.contains(name.cast()),
            Kind::Quest => self.quests.contains(name.cast()),
            Kind::Skill => self.skills.contains(name.cast()),
            // These are checked when the soundtrack is parsed.
            Kind::Instrument | Kind::Sound => true,
            Kind::Colour => {
                Rgb::from_hex(name.as_str()).is_some() || self.colours.contains(&name.cast())
            }
            Kind::Anything
            | Kind::Counter
            | Kind::Switch
            | Kind::Timer
            | Kind::Flag
            | Kind::Line
            | Kind::Mark
            | Kind::Phase => true,
        }
    }

    pub fn names(&self, kind: Kind) -> Vec<&'static str> {
        match kind {
            Kind::Affix => self.affixes.ids().map(Id::as_str).collect(),
            Kind::Art => self.arts.ids().map(Id::as_str).collect(),
            Kind::Discipline => self.disciplines.ids().map(Id::as_str).collect(),
            Kind::Family => self.families.ids().map(Id::as_str).collect(),
            Kind::Field => self.fields.ids().map(Id::as_str).collect(),
            Kind::Climate => self.climates.ids().map(Id::as_str).collect(),
            Kind::Creature => self.creatures.ids().map(Id::as_str).collect(),
            Kind::Ground => self.grounds.ids().map(Id::as_str).collect(),
            Kind::Item => self.items.ids().map(Id::as_str).collect(),
            Kind::Map => self.map_ids().chain(self.mode_levels()).map(Id::as_str).collect(),
            Kind::Mode => self.modes.keys().map(|id| id.as_str()).collect(),
            Kind::Calling => self.callings.keys().map(|id| id.as_str()).collect(),
            Kind::Region => self.regions.keys().map(|id| id.as_str()).collect(),
            Kind::Puzzle => self.puzzles.keys().map(|id| id.as_str()).collect(),
            Kind::Section => self.dungeons.sections.keys().map(|id| id.as_str()).collect(),
            Kind::Vault => self.vault_ids().map(Id::as_str).collect(),
            Kind::Palette => self.palettes.ids().map(Id::as_str).collect(),
            Kind::Portrait => self.portraits.ids().map(Id::as_str).collect(),
            Kind::Scene => self.scenes.ids().map(Id::as_str).collect(),
            Kind::Spell => self.spells.ids().map(Id::as_str).collect(),
            Kind::Status => self.statuses.ids().map(Id::as_str).collect(),
            Kind::Quest => self.quests.ids().map(Id::as_str).collect(),
            Kind::Skill => self.skills.ids().map(Id::as_str).collect(),
            Kind::Instrument | Kind::Sound => Vec::new(),
            Kind::Colour => self.colours.iter().map(|id| id.as_str()).collect(),
            Kind::Anything
            | Kind::Counter
            | Kind::Switch
            | Kind::Timer
            | Kind::Flag
            | Kind::Line
            | Kind::Mark
            | Kind::Phase => Vec::new(),
        }
    }
}
