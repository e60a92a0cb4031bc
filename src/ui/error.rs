//! Why the game could not be played, or stopped short.

use std::io;
use std::path::PathBuf;

use crate::content::LoadError;

#[derive(Debug, thiserror::Error)]
pub enum UiError {
    #[error("error: this needs a terminal. Without one, use `--plain` or `designborne script`.")]
    NoTerminal,
    #[error("error: a dumb terminal cannot show a replay. Use `designborne script` to read it.")]
    DumbTerminal,
    #[error("error: the terminal failed: {0}")]
    Terminal(#[from] io::Error),
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error("error: cannot write {}: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
    #[error("Designborne crashed. {}", reproduction(.0))]
    Crashed(Option<PathBuf>),
}

fn reproduction(recording: &Option<PathBuf>) -> String {
    recording.as_ref().map_or("No recording led up to it.".to_owned(), |path| {
        format!("This recording reproduces it:\n  designborne script \"{}\"", path.display())
    })
}
