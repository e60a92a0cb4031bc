//! The moves between the main screens.

use std::path::PathBuf;

use super::launch::NewGame;
use super::launch::resume::Resume;
use crate::tools::adventure::Adventure;

/// Where to go from a screen.
#[derive(Clone)]
#[allow(missing_docs)]
pub enum Next {
    Title,
    /// A new game as the command line describes it.
    Quick,
    New(NewGame),
    /// A new game of it, or else a question, if one is suspended.
    Adventure(Adventure),
    /// The save that `--load` names.
    Load(PathBuf),
    /// A save that was picked in a menu.
    Resume(Resume),
    Replay(PathBuf),
    Options,
    Exit,
}
