//! The command language: one language for tests, replays and play in prose.

mod comparison;
mod event_pattern;
mod expect;
mod goto;
mod history;
mod parse;
mod path;
mod patience;
mod place;
mod preamble;
mod reading;
mod run;
mod statement;
mod vocabulary;
mod words;

use std::path::Path;
use std::str::FromStr;

pub use history::History;
pub use preamble::Overrides;
use preamble::Preamble;
use reading::{Excerpt, ReadFile};
pub use run::{Observer, Progress, Stop};
pub use statement::Statement;
use vocabulary::{Ids, Vocabulary};

use crate::content::{ContentBuilder, Fault, LoadError, Source};
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::engine::rules::View;

/// A script whose syntax is sound. Its lines are read again as they run, so that a long one takes
/// no more memory than its text.
#[derive(Clone, Debug)]
pub struct Script {
    /// In the order of running. Each `include` is replaced by the parts of its file.
    parts: Vec<Excerpt>,
    preamble: Preamble,
}

/// Why a script did not run to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScriptError {
    /// It could not be parsed, or names an unknown id. None of it ran.
    #[error(transparent)]
    Invalid(#[from] LoadError),
    /// A command was refused or an `expect` failed. The game is as it was at that line.
    #[error(transparent)]
    Stopped(Fault),
}

impl ScriptError {
    pub(crate) fn first_fault(&self) -> &Fault {
        match self {
            Self::Invalid(error) => &error.faults()[0],
            Self::Stopped(fault) => fault,
        }
    }
}

/// One line that is not blank: its file, its text, and what it says.
type Line<'a> = (&'a Source, &'a str, Result<Statement, Fault>);

impl Script {
    /// `name` is what errors call the script. A file that it includes is looked for beside that.
    pub fn parse(name: &str, text: impl AsRef<[u8]>) -> Result<Self, LoadError> {
        Self::from_source(Source::decode(name, text.as_ref())?)
    }

    pub(crate) fn from_source(source: Source) -> Result<Self, LoadError> {
        Self::including_by(source, &reading::read_from_disk)
    }

    pub(crate) fn including_by(source: Source, read_file: ReadFile<'_>) -> Result<Self, LoadError> {
        reading::script(source, read_file)
    }

    /// The game that the script's opening lines ask for. The seed is 0 unless they name one.
    pub fn new_game(&self, content: ContentBuilder) -> Result<Game, LoadError> {
        self.begin(content, &Overrides::default()).map(|(game, ..)| game)
    }

    pub(crate) fn has_opening_lines(&self) -> bool {
        self.preamble.is_given
    }

    /// Its own, and those that it includes.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.parts.iter().map(|part| Path::new(&part.source.name))
    }

    fn lines<'a>(&'a self, ids: Ids<'a>) -> impl Iterator<Item = Line<'a>> {
        self.parts.iter().flat_map(move |part| {
            let lines = parse::lines(&part.source, part.text(), ids);
            lines.map(|(text, line)| (&*part.source, text, line))
        })
    }

    pub(crate) fn run_observed(
        &self,
        game: &mut Game,
        observer: &mut dyn Observer,
    ) -> Result<(), ScriptError> {
        self.execute(game, observer).map_err(|(_, fault)| ScriptError::Stopped(fault))
    }

    /// Returns the `expect` that failed, if one did. The observer hears of a refusal itself.
    pub(crate) fn run_at_console(
        &self,
        game: &mut Game,
        observer: &mut dyn Observer,
    ) -> Option<Fault> {
        let (stop, fault) = self.execute(game, observer).err()?;
        matches!(stop, Stop::Unmet(_)).then_some(fault)
    }

    fn execute(&self, game: &mut Game, observer: &mut dyn Observer) -> Result<(), (Stop, Fault)> {
        let mut progress = Progress::begin(game, observer);
        let has_other_stamp = self.has_other_stamp(game.view().content);
        let unknown = has_other_stamp.then(|| self.unknown_ids(game.view(), 1).pop()).flatten();
        let mut agreed = None;
        for (nth, (source, text, line)) in self.lines(Ids::Kept).enumerate() {
            let Ok(statement) = line else { continue };
            let outcome = match &unknown {
                Some((at, fault)) if *at == nth => Err(Stop::Unknown(fault.message().to_owned())),
                _ => progress.execute(&statement, game, observer),
            };
            match outcome {
                Ok(()) if statement.checks_hash() => agreed = Some(game.turn()),
                Ok(()) => {}
                Err(stop) if self.is_recording() => {
                    let why = divergence(&statement, &stop, game.turn(), agreed);
                    let help = if has_other_stamp {
                        "it was made with other rules or content; give the same --maps and --content, or --adventure"
                    } else {
                        "it was edited, or began from another save or seed, or another version made it"
                    };
                    return Err((stop, source.fault_at(text, why).with_help(help)));
                }
                Err(stop) => {
                    let mut shown = match &stop {
                        Stop::Unmet(unmet) => unmet.evidence.clone(),
                        Stop::Refused(_) | Stop::Unknown(_) => Vec::new(),
                    };
                    shown.extend(progress.history.scene_of_a_failure(game));
                    let fault = source.fault_at(text, stop.to_string()).with_surroundings(shown);
                    return Err((stop, fault));
                }
            }
        }
        Ok(())
    }

    /// A recording from other files is let through, to play up to the first id that is unknown.
    pub(crate) fn check_ids(&self, view: View<'_>) -> Result<(), LoadError> {
        if self.has_other_stamp(view.content) {
            return Ok(());
        }
        let unknown = self.unknown_ids(view, LoadError::MAX_FAULTS);
        LoadError::unless_empty(unknown.into_iter().map(|(_, fault)| fault).collect())
    }

    /// The first lines that name something unknown, each by its place among the lines.
    fn unknown_ids(&self, view: View<'_>, most: usize) -> Vec<(usize, Fault)> {
        let known = Vocabulary::new(view);
        let unknown = || {
            let lines = self.lines(Ids::Checked(&known)).enumerate();
            lines.filter_map(|(nth, (.., line))| Some((nth, line.err()?)))
        };
        // A flag may be tested above the line that sets it, so a first reading only learns names.
        if unknown().take(LoadError::MAX_FAULTS).count() == 0 {
            return Vec::new();
        }
        unknown().take(most).collect()
    }
}

/// Says where a recording stopped playing as it was played. `agreed` is the turn of the last hash
/// that was right.
fn divergence(statement: &Statement, stop: &Stop, turn: u64, agreed: Option<u64>) -> String {
    let cause =
        if statement.checks_hash() { "its hash differs".to_owned() } else { stop.to_string() };
    let cause = cause.trim_end_matches('.');
    let agreed = match agreed {
        Some(turn) => format!("They last agreed on turn {turn}"),
        None => "No earlier hash vouches for what was played".to_owned(),
    };
    format!("the game parts from the recording by turn {turn}: {cause}. {agreed}")
}

impl FromStr for Command {
    type Err = Fault;

    /// Reads one action, such as `move ne` or `buy healing_vial`.
    fn from_str(text: &str) -> Result<Self, Fault> {
        let source = Source::decode("command", text.as_bytes())?;
        let mut lines = parse::lines(&source, &source.text, Ids::Kept).map(|(_, line)| line);
        match (lines.next().transpose()?, lines.next()) {
            (Some(Statement::Act(command, 1)), None) => Ok(command),
            _ => Err(source
                .fault(0..text.len(), "this is not a single action")
                .with_help("Game::run takes whole scripts")),
        }
    }
}
