//! The command line.

mod args;
mod bot;
mod check;
mod export;
mod manual;
mod output;
mod play;
mod script;
mod sound;

use std::io;
use std::path::Path;
use std::process::ExitCode;

use args::{Cli, Mode, PlayArgs};
use clap::Parser;

use crate::content::{Fault, LoadError, printable};
use crate::save::FileKind;
use crate::tools::script::ScriptError;

/// Why the program ends unhappily.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// Exit status 1: the game said no.
    #[error("{0}")]
    Verdict(String),
    /// Exit status 2: bad usage, or a file that cannot be used.
    #[error("{0}")]
    Unusable(String),
    /// Exit status 101, as for any panic.
    #[error("{0}")]
    Crash(String),
}

impl Failure {
    fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| {
            Self::Unusable(printable(&format!("error: cannot write {}: {error}", path.display())))
        }
    }
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        LoadError::from(fault).into()
    }
}

impl From<ScriptError> for Failure {
    fn from(error: ScriptError) -> Self {
        match error {
            ScriptError::Invalid(error) => error.into(),
            ScriptError::Stopped(fault) => Self::Verdict(fault.to_string()),
        }
    }
}

/// Before the terminal is taken, so that the refusal does not wait for a game to begin.
fn check_recording(args: &PlayArgs) -> Result<(), Failure> {
    Ok(args.record.as_deref().map_or(Ok(()), |path| FileKind::Recording.check(path))?)
}

/// The whole program, on the process's own arguments.
pub fn main() -> ExitCode {
    crate::save::survive_size_limit();
    let cli = Cli::parse();
    let outcome = match cli.mode.unwrap_or(Mode::Play(cli.play)) {
        Mode::Bot(args) => bot::run(&args),
        Mode::Check(args) => check::run(&args),
        Mode::Completions { shell } => manual::completions(shell),
        Mode::Export(args) => export::run(&args),
        Mode::Man => manual::man_page(),
        Mode::Play(args) => check_recording(&args).and_then(|()| play::run(args)),
        Mode::Replay(args) => play::replay(args),
        Mode::Script(args) => script::run(&args),
        Mode::Sound(args) => sound::run(&args),
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    output::complain(&failure);
    ExitCode::from(match failure {
        Failure::Verdict(_) => 1,
        Failure::Unusable(_) => 2,
        Failure::Crash(_) => 101,
    })
}
