//! The definitions as other programs see it.

use std::fmt;
use std::sync::Arc;

use super::{ContentBuilder, Definitions};
use crate::content::{Fault, LoadError};

/// The maps and definitions that a game is played with. Clones share one copy.
#[derive(Clone)]
pub struct Content(pub(crate) Arc<Definitions>);

impl Content {
    /// The campaign that is built into the program.
    pub fn builtin() -> Result<Self, LoadError> {
        Self::builder().build()
    }

    /// Mistakes in its files that play goes on in spite of.
    pub fn warnings(&self) -> &[Fault] {
        &self.0.warnings
    }

    /// Starts from the built-in campaign, to lay other files over it.
    pub fn builder() -> ContentBuilder {
        ContentBuilder::default()
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Content").field("start", &self.0.start).finish_non_exhaustive()
    }
}
