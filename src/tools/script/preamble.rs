//! The opening lines of a script, and the game that they ask for.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Script;
use super::reading::Excerpt;
use crate::content::{Content, ContentBuilder, Definitions, Fault, LoadError, Source};
use crate::engine::game::Game;
use crate::engine::rules::run::{RunRequest, SetupError};
use crate::engine::world::RunSetup;
use crate::save::{Beginning, Label, Save};

/// One opening line. Text is kept as its range in the source.
pub enum Opening {
    Seed(u64),
    Start(Range<usize>),
    Load(Range<usize>),
    Rules(Range<usize>),
    Permadeath,
    Mode(Range<usize>),
    Calling(Range<usize>),
    Depth(u64, Range<usize>),
}

/// What the opening lines say.
#[derive(Clone, Debug, Default)]
pub struct Preamble {
    pub is_given: bool,
    seed: Option<u64>,
    start: Option<Excerpt>,
    load: Option<Excerpt>,
    rules: Option<Excerpt>,
    permadeath: bool,
    mode: Option<Excerpt>,
    calling: Option<Excerpt>,
    depth: Option<(u64, Excerpt)>,
}

impl Preamble {
    /// Of two lines that set the same thing, the later wins.
    pub fn add(&mut self, line: Opening, source: &Arc<Source>) {
        let excerpt = |span| Excerpt { source: Arc::clone(source), span };
        self.is_given = true;
        match line {
            Opening::Seed(seed) => self.seed = Some(seed),
            Opening::Start(span) => self.start = Some(excerpt(span)),
            Opening::Load(span) => self.load = Some(excerpt(span)),
            Opening::Rules(span) => self.rules = Some(excerpt(span)),
            Opening::Permadeath => self.permadeath = true,
            Opening::Mode(span) => self.mode = Some(excerpt(span)),
            Opening::Calling(span) => self.calling = Some(excerpt(span)),
            Opening::Depth(depth, span) => self.depth = Some((depth, excerpt(span))),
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
        let start = start.as_ref().filter(|_| overrides.map.is_none());
        let own_save = load.as_ref().map(beside);
        let (game, beginning, label) = match overrides.load.or(own_save.as_deref()) {
            Some(path) => {
                let save = Save::read(path)?;
                let label = save.label.clone();
                (save.into_game(content)?, Beginning::loaded_from(path), label)
            }
            None => {
                let named = start.map(|map| beside(map).display().to_string());
                let content = build(content, named.as_deref().zip(start))?;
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
        let word = |written: &Option<Excerpt>| Some(written.as_ref()?.text().to_owned());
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
                Some(written) => written.fault(error.to_string()).with_help(error.help(content)),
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
        let written = self.preamble.rules.as_ref().map(Excerpt::text);
        written.is_some_and(|written| !written.eq_ignore_ascii_case(&content.stamp()))
    }
}

/// A file that a script names is looked for beside the script, and then from the working folder.
fn beside(name: &Excerpt) -> PathBuf {
    let written = Path::new(name.text());
    let beside = name.path_beside();
    if beside.is_file() && written.extension().is_some() { beside } else { written.to_owned() }
}

/// `start` is the map to start on, and the words that name it.
fn build(content: ContentBuilder, start: Option<(&str, &Excerpt)>) -> Result<Content, LoadError> {
    let Some((map, written)) = start else { return content.build() };
    content.start(map).build().map_err(|error| match error.faults() {
        // The map was not found, so the mistake is in the script's line.
        [fault] if fault.line().is_none() && fault.file().eq_ignore_ascii_case(map) => {
            written.fault(fault.message()).with_help(fault.help().unwrap_or("")).into()
        }
        _ => error,
    })
}
