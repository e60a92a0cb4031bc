//! Decides what each tile of a level is for. Its grounds and contents are chosen afterwards.
//!
//! **A change to what this module rolls moves the walls of version 1 saves**, whose levels
//! `save::migrate` generates again. Its test fails on any such change. Add a new `Layout` instead,
//! or first give `save::migrate` a copy of this folder.

mod channels;
mod dice;
mod dig;
mod rect;
mod rooms;
mod sketch;
mod stock;
mod tombs;
mod vaults;

pub use dice::Dice;
pub use rect::Rect;
pub use sketch::Sketch;
pub use vaults::VaultShape;

use crate::content::{Counts, Layout, SectionId, VaultId};
use crate::grid::Size;

/// A level that comes out wrong is thrown away. Only faulty content uses all the tries.
const TRIES: usize = 40;

/// Why a try was thrown away, and what an author can do if every one is.
#[derive(Clone, Copy, Debug)]
pub struct Flaw {
    pub cause: &'static str,
    pub help: &'static str,
}

/// All that a level's layout depends on.
pub struct Blueprint<'a> {
    pub section: SectionId,
    pub layout: Layout,
    pub size: Size,
    pub counts: &'a Counts,
    pub has_way_down: bool,
    pub has_rest: bool,
    pub hall: Option<VaultId>,
    /// Every vault of the game, in the order of their ids.
    pub vaults: Vec<VaultShape<'a>>,
}

impl Blueprint<'_> {
    /// Draws sketches until `finish` accepts one.
    pub fn generate<T>(
        &self,
        mut dice: Dice,
        finish: impl Fn(&Sketch, &mut Dice) -> Result<T, Flaw>,
    ) -> Result<T, Flaw> {
        let mut attempt = || finish(&self.sketch(&mut dice)?, &mut dice);
        let mut outcome = attempt();
        for _ in 1..TRIES {
            outcome = outcome.or_else(|_| attempt());
        }
        outcome
    }

    /// The layout's frame comes first, then vaults in the rock that is left, and then its rooms.
    fn sketch(&self, dice: &mut Dice) -> Result<Sketch, Flaw> {
        let mut sketch = Sketch::of_rock(self.size);
        let area = self.place_hall(&mut sketch)?;
        match self.layout {
            Layout::Rooms => {}
            Layout::Channels => channels::frame(&mut sketch, area, dice),
            Layout::Tombs => tombs::frame(&mut sketch, area, dice),
        }
        self.place_vaults(&mut sketch, area, dice)?;
        match self.layout {
            Layout::Rooms => rooms::fill(&mut sketch, area, dice),
            Layout::Channels => channels::fill(&mut sketch, area, dice),
            Layout::Tombs => tombs::fill(&mut sketch, area, dice),
        }
        dig::join(&mut sketch)?;
        stock::stock(&mut sketch, self, dice)?;
        sketch.mirror(dice);
        Ok(sketch)
    }
}
