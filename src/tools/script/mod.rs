//! The command language: one language for tests, replays and play in prose.

mod expect;
mod goto;
mod parse;
mod patience;
mod place;
mod preamble;
mod run;
mod statement;

mod vocabulary;
mod words;

use std::ops::Range;
use std::str::FromStr;

pub use preamble::Overrides;
use preamble::Preamble;

pub use run::Observer;
use run::Stop;
pub use statement::Statement;
use vocabulary::{Ids, Vocabulary};

use crate::content::{ContentBuilder, Definitions, Fault, LoadError, Source};
use crate::engine::action::CommandKind;
use crate::engine::game::{Command, Game, State};
use crate::engine::world::Event;
use crate::travel::Unfinished;

/// A script whose syntax is sound. Its lines are read again as they run, so that a long one takes
/// no more memory than its text.
#[derive(Clone, Debug)]
pub struct Script {
    source: Source,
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

/// All that a script did.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Transcript {
    /// In the order in which they happened.
    pub events: Vec<Event>,
    /// One for each action, as `goto`, `fight` and `repeat` worked them out. None was refused.
    pub commands: Vec<Command>,
    /// One for each `state`.
    pub states: Vec<State>,
}

impl ScriptError {
    pub(crate) fn first_fault(&self) -> &Fault {
        match self {
            Self::Invalid(error) => &error.faults()[0],
            Self::Stopped(fault) => fault,
        }
    }
}

impl Script {
    /// `name` is what errors call the script.
    pub fn parse(name: &str, text: impl AsRef<[u8]>) -> Result<Self, LoadError> {
        Self::from_source(Source::decode(name, text.as_ref())?)
    }

    pub(crate) fn from_source(source: Source) -> Result<Self, LoadError> {
        let mut preamble = Preamble::default();
        let mut faults = Vec::new();
        let mut has_begun = false;
        for (text, line) in parse::lines(&source, Ids::Skipped) {
            match line {
                Ok(Statement::Opening(_)) if has_begun => faults.push(
                    source
                        .fault_at(text, "this can only stand at the top")
                        .with_help("move it above the first command"),
                ),
                Ok(Statement::Opening(line)) => preamble = preamble.followed_by(line),
                Ok(_) => has_begun = true,
                Err(fault) => faults.push(fault),
            }
            if faults.len() >= LoadError::MAX_FAULTS {
                break;
            }
        }
        LoadError::unless_empty(faults)?;
        Ok(Self { source, preamble })
    }

    /// The game that the script's opening lines ask for. The seed is 0 unless they name one.
    pub fn new_game(&self, content: ContentBuilder) -> Result<Game, LoadError> {
        self.begin(content, &Overrides::default()).map(|(game, ..)| game)
    }

    /// Runs every line after the opening ones.
    pub fn run(&self, game: &mut Game) -> Result<Transcript, ScriptError> {
        self.check_ids(game.view().content)?;
        let mut transcript = Transcript::default();
        self.run_observed(game, &mut transcript)?;
        Ok(transcript)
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
        for notice in game.take_notices() {
            observer.event(notice);
        }
        let content = game.content().clone();
        let has_other_stamp = self.has_other_stamp(&content.0);
        let unknown = has_other_stamp.then(|| self.unknown_ids(&content.0, 1).pop()).flatten();
        let mut agreed = None;
        let mut unfinished = Unfinished::default();
        for (text, line) in parse::lines(&self.source, Ids::Kept) {
            let Ok(statement) = line else { continue };
            let outcome = match &unknown {
                Some((at, fault)) if *at == self.source.span_of(text) => {
                    Err(Stop::Unknown(fault.message().to_owned()))
                }
                _ => run::execute(&statement, game, observer, &mut unfinished),
            };
            match outcome {
                Ok(()) if statement.checks_hash() => agreed = Some(game.turn()),
                Ok(()) => {}
                Err(stop) if self.is_recording() => {
                    let why = divergence(&statement, &stop, game.turn(), agreed);
                    let help = if has_other_stamp {
                        "it was made with other rules or content; give the same --maps and --content"
                    } else {
                        "it was edited, or began from another save or seed, or another version made it"
                    };
                    return Err((stop, self.source.fault_at(text, why).with_help(help)));
                }
                Err(stop) => {
                    let fault = self.source.fault_at(text, stop.to_string());
                    return Err((stop, fault));
                }
            }
        }
        Ok(())
    }

    /// A recording from other files is let through, to play up to the first id that is unknown.
    pub(crate) fn check_ids(&self, content: &Definitions) -> Result<(), LoadError> {
        if self.has_other_stamp(content) {
            return Ok(());
        }
        let unknown = self.unknown_ids(content, LoadError::MAX_FAULTS);
        LoadError::unless_empty(unknown.into_iter().map(|(_, fault)| fault).collect())
    }

    /// The first lines that name something unknown, each as its place in the source.
    fn unknown_ids(&self, content: &Definitions, most: usize) -> Vec<(Range<usize>, Fault)> {
        let known = Vocabulary::new(content);
        parse::lines(&self.source, Ids::Checked(&known))
            .filter_map(|(text, line)| Some((self.source.span_of(text), line.err()?)))
            .take(most)
            .collect()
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

impl Game {
    /// Runs script lines on this game as it stands.
    pub fn run(&mut self, lines: &str) -> Result<Transcript, ScriptError> {
        let script = Script::parse("script", lines)?;
        if script.preamble != Preamble::default() {
            let fault =
                Fault::in_file("script", "opening lines cannot change a game that has begun");
            return Err(LoadError::from(fault.with_help("start one with Script::new_game")).into());
        }
        script.run(self)
    }
}

impl Observer for Transcript {
    fn before_command(&mut self, command: CommandKind, game: &Game) {
        self.commands.extend(game.plan(command).is_ok().then_some(Command(command)));
    }

    fn event(&mut self, event: Event) {
        self.events.push(event);
    }

    fn state(&mut self, game: &Game) {
        self.states.push(game.state());
    }
}

impl FromStr for Command {
    type Err = Fault;

    /// Reads one action, such as `move ne` or `buy healing_vial`.
    fn from_str(text: &str) -> Result<Self, Fault> {
        let source = Source::decode("command", text.as_bytes())?;
        let mut lines = parse::lines(&source, Ids::Kept).map(|(_, line)| line);
        match (lines.next().transpose()?, lines.next()) {
            (Some(Statement::Act(command, 1)), None) => Ok(Self(command)),
            _ => Err(source
                .fault(0..text.len(), "this is not a single action")
                .with_help("Game::run takes whole scripts")),
        }
    }
}
