//! The moves between the main screens.

use std::path::PathBuf;

use super::launch::NewGame;

/// Where to go from a screen.
pub enum Next {
    Title,
    /// A new game as the command line describes it.
    Quick,
    New(NewGame),
    Load(PathBuf),
    Replay(PathBuf),
    Options,
    Exit,
}
