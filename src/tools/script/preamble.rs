//! The opening lines of a script, and the game that they ask for.

use std::ops::Range;
use std::path::Path;

use super::Script;

use crate::content::{Content, ContentBuilder, Definitions, LoadError};
use crate::engine::game::Game;
use crate::save::{Beginning, Label, Save};

/// What the opening lines say. Text is kept as its range in the source.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preamble {
    pub seed: Option<u64>,
    pub start: Option<Range<usize>>,
    pub load: Option<Range<usize>>,
    pub rules: Option<Range<usize>>,
    pub permadeath: bool,
}

impl Preamble {
    /// Of two lines that set the same thing, the later wins.
    pub fn followed_by(self, later: Self) -> Self {
        Self {
            seed: later.seed.or(self.seed),
            start: later.start.or(self.start),
            load: later.load.or(self.load),
            rules: later.rules.or(self.rules),
            permadeath: later.permadeath || self.permadeath,
        }
    }
}

/// Flags of the command line, which win over the opening lines.
#[derive(Default)]
pub struct Overrides<'a> {
    pub seed: Option<u64>,
    /// Already part of the content, and given here for the record.
    pub map: Option<&'a str>,
    pub load: Option<&'a Path>,
}

impl Script {
    /// The game to run on, how a recording would get it again, and the label of its save.
    pub(crate) fn begin(
        &self,
        content: ContentBuilder,
        overrides: &Overrides<'_>,
    ) -> Result<(Game, Beginning, Label), LoadError> {
        let Preamble { seed, start, load, permadeath, .. } = &self.preamble;
        let start = start.clone().filter(|_| overrides.map.is_none());
        let own_save = load.clone().map(|save| self.beside(save));
        let (game, beginning, label) = match overrides.load.or(own_save.as_deref()) {
            Some(path) => {
                let save = Save::read(path)?;
                let label = save.label.clone();
                (save.into_game(content)?, Beginning::loaded_from(path), label)
            }
            None => {
                let named = start.clone().map(|map| self.beside(map).display().to_string());
                let content = self.build(content, named.as_deref().zip(start))?;
                let game = Game::new(&content, overrides.seed.or(*seed).unwrap_or(0))?;
                let beginning = Beginning::new_on(overrides.map.or(named.as_deref()), &game);
                (game, beginning, Label::default())
            }
        };
        Ok((if *permadeath { game.with_permadeath() } else { game }, beginning, label))
    }

    pub(super) fn is_recording(&self) -> bool {
        self.preamble.rules.is_some()
    }

    /// Whether it is a recording that was made with other rules or files than these. It may play
    /// the same for all that: only its hashes can tell.
    pub(super) fn has_other_stamp(&self, content: &Definitions) -> bool {
        let written = self.preamble.rules.clone().map(|span| &self.source.text[span]);
        written.is_some_and(|written| !written.eq_ignore_ascii_case(&content.stamp()))
    }

    /// A file that the script names is looked for beside the script, and then from the working folder.
    fn beside(&self, name: Range<usize>) -> std::path::PathBuf {
        let name = Path::new(&self.source.text[name]);
        let beside = Path::new(&self.source.name).with_file_name(name);
        if beside.is_file() && name.extension().is_some() { beside } else { name.to_owned() }
    }

    fn build(
        &self,
        content: ContentBuilder,
        start: Option<(&str, Range<usize>)>,
    ) -> Result<Content, LoadError> {
        let Some((map, span)) = start else { return content.build() };
        content.start(map).build().map_err(|error| match error.faults() {
            // The map was not found, so the mistake is in the script's line.
            [fault] if fault.line().is_none() && fault.file().eq_ignore_ascii_case(map) => self
                .source
                .fault(span, fault.message())
                .with_help(fault.help().unwrap_or(""))
                .into(),
            _ => error,
        })
    }
}
