//! Standard output, standard error and recordings. A failed write never stops a game.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::Failure;
use crate::content::printable;
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::save::{Beginning, Recorder};

/// Buffered lines. After the first error it writes nothing more.
pub struct Output {
    out: BufWriter<StdoutLock<'static>>,
    error: Option<io::Error>,
}

impl Output {
    pub fn new() -> Self {
        Self { out: BufWriter::with_capacity(1 << 16, io::stdout().lock()), error: None }
    }

    pub fn is_open(&self) -> bool {
        self.error.is_none()
    }

    pub fn line(&mut self, line: impl Display) {
        if self.is_open() {
            self.error = writeln!(self.out, "{line}").err();
        }
    }

    pub fn json(&mut self, value: &impl Serialize) {
        if self.is_open() {
            self.error = serde_json::to_writer(&mut self.out, value).err().map(io::Error::from);
            self.line("");
        }
    }

    pub fn flush(&mut self) {
        if self.is_open() {
            self.error = self.out.flush().err();
        }
    }

    /// A reader that has gone away is no failure.
    pub fn finish(mut self) -> Result<(), Failure> {
        match self.error.take().or_else(|| self.out.flush().err()) {
            Some(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::Unusable(format!("error: cannot write the output: {error}")))
            }
            _ => Ok(()),
        }
    }
}

/// A path as it would be typed in a shell.
pub fn quoted(path: &Path) -> String {
    let text = printable(&path.display().to_string());
    let is_plain = text.chars().all(|it| it.is_alphanumeric() || "/\\._-:".contains(it));
    if is_plain { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

/// "no faults", "1 fault", "2 faults".
pub fn count(number: usize, noun: &str) -> String {
    match number {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{number} {noun}s"),
    }
}

pub fn complain(complaint: &impl Display) {
    // With standard error gone there is nobody left to tell.
    _ = writeln!(io::stderr(), "{complaint}");
}

/// The file that `--record` names, if any. After the first error it writes nothing more.
pub struct Recording(Option<(PathBuf, io::Result<Recorder>)>);

impl Recording {
    pub fn start(
        path: Option<PathBuf>,
        beginning: &Beginning,
        game: &Game,
    ) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self(None)) };
        let recorder =
            Recorder::create(&path, beginning, game).map_err(Failure::unwritable(&path))?;
        Ok(Self(Some((path, Ok(recorder)))))
    }

    pub fn note(&mut self, command: Command, game: &Game) {
        if let Some((_, state)) = &mut self.0
            && let Ok(recorder) = state
            && let Err(error) = recorder.note(command, game)
        {
            *state = Err(error);
        }
    }

    /// Ends the recording of one game, and begins that of the next in its place.
    pub fn start_again(&mut self, ended: &Game, beginning: &Beginning, game: &Game) {
        if let Some((path, state)) = &mut self.0
            && let Ok(recorder) = state
        {
            *state = recorder.finish(ended).and_then(|()| Recorder::create(path, beginning, game));
        }
    }

    /// After a crash there is no `game` whose hash could end the file.
    pub fn finish(self, game: Option<&Game>) -> Result<(), Failure> {
        let Some((path, state)) = self.0 else { return Ok(()) };
        let end = |mut recorder: Recorder| match game {
            Some(game) => recorder.finish(game),
            None => recorder.flush(),
        };
        state.and_then(end).map_err(Failure::unwritable(&path))
    }
}
