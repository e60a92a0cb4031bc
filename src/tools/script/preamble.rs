//! The opening lines of a script, and the game that they ask for.

use std::ops::Range;
use std::path::Path;

use super::Script;

use crate::content::{Content, ContentBuilder, Definitions, Fault, LoadError};
use crate::engine::game::Game;
use crate::engine::rules::run::{RunRequest, SetupError};
use crate::engine::world::RunSetup;
use crate::save::{Beginning, Label, Save};

/// What the opening lines say. Text is kept as its range in the source.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preamble {
    pub seed: Option<u64>,
    pub start: Option<Range<usize>>,
    pub load: Option<Range<usize>>,
    pub rules: Option<Range<usize>>,
    pub permadeath: bool,
    pub mode: Option<Range<usize>>,
    pub calling: Option<Range<usize>>,
    pub depth: Option<(u64, Range<usize>)>,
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
            mode: later.mode.or(self.mode),
            calling: later.calling.or(self.calling),
            depth: later.depth.or(self.depth),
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
    pub run: RunRequest,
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
                let seed = overrides.seed.or(*seed).unwrap_or(0);
                let setup = self.run_setup(&content.0, seed, &overrides.run)?;
                let game = Game::begin(&content, seed, setup)?;
                let beginning = Beginning::new_on(overrides.map.or(named.as_deref()), &game);
                (game, beginning, Label::default())
            }
        };
        Ok((if *permadeath { game.with_permadeath() } else { game }, beginning, label))
    }

    /// A mistake is shown at its opening line, unless a flag has replaced that.
    fn run_setup(
        &self,
        content: &Definitions,
        seed: u64,
        flags: &RunRequest,
    ) -> Result<Option<RunSetup>, Fault> {
        let Preamble { mode, calling, depth, .. } = self.preamble.clone();
        let word = |span: &Option<Range<usize>>| Some(self.source.text[span.clone()?].to_owned());
        let (depth, depth_span) = depth.unzip();
        let written =
            RunRequest { mode: word(&mode), calling: word(&calling), depth, is_daily: false };
        flags.clone().or(written).setup(content, seed).map_err(|error| {
            let span = match error {
                SetupError::UnknownMode(_) => mode.filter(|_| flags.mode.is_none()),
                SetupError::UnknownCalling(..) => calling.filter(|_| flags.calling.is_none()),
                SetupError::NoSuchDepth(..) => depth_span.filter(|_| flags.depth.is_none()),
                SetupError::NoMode => calling.or(depth_span),
            };
            match span {
                Some(span) => {
                    self.source.fault(span, error.to_string()).with_help(error.help(content))
                }
                None => error.fault(content),
            }
        })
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
