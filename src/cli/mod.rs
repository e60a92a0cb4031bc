//! The command line.

mod adventure;
mod args;
mod bot;
mod check;
mod export;
mod live;
mod manual;
mod new;
mod output;
mod play;
mod script;
mod sound;
mod test;

use std::io;
use std::path::Path;
use std::process::ExitCode;

use args::{Cli, Subcommands};
use clap::Parser;

use crate::content::{Fault, LoadError, printable};
use crate::tools::script::ScriptError;

/// Why the program fails. The text is empty if all has been said already.
enum Failure {
    /// Exit status 1: a refused command, a failed `expect`, or a fault that `check` found.
    Verdict(String),
    /// Exit status 2: bad usage, or a file that cannot be used.
    Unusable(String),
    /// Exit status 101, as for any panic.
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

/// The whole program, on the process's own arguments.
pub fn main() -> ExitCode {
    crate::save::survive_size_limit();
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Subcommands::Play(cli.play)) {
        Subcommands::Bot(args) => bot::run(&args),
        Subcommands::Check(args) => check::run(&args),
        Subcommands::Completions { shell } => manual::completions(shell),
        Subcommands::Export { folder } => export::run(&folder),
        Subcommands::Man => manual::man_page(),
        Subcommands::New { folder } => new::run(&folder),
        Subcommands::Play(args) => play::run(args),
        Subcommands::Replay(args) => play::replay(args),
        Subcommands::Script(args) if args.live => live::run(&args),
        Subcommands::Script(args) => script::run(&args),
        Subcommands::Sound(args) => sound::run(&args),
        Subcommands::Test { paths } => test::run(&paths),
    };
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Verdict(message)) => (1, message),
        Err(Failure::Unusable(message)) => (2, message),
        Err(Failure::Crash(message)) => (101, message),
    };
    if !message.is_empty() {
        output::complain(&message);
    }
    ExitCode::from(status)
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}
