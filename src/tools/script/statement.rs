//! What a line of a script can be.

use super::expect::Expectation;
use super::target::Target;
use crate::content::CreatureId;
use crate::engine::action::CommandKind;
use crate::text::page::Page;
use crate::travel::AutoGoal;

pub enum Line<'a> {
    Opening(Opening<'a>),
    Statement(Statement),
}

pub enum Opening<'a> {
    Seed(u64),
    /// A map's id or file.
    Start(&'a str),
    Permadeath,
    Load(&'a str),
    Rules(&'a str),
}

pub enum Statement {
    /// One order, so many times.
    Act(CommandKind, u32),
    Goto(Target),
    /// The first action of a `goto`.
    Step(Target),
    Fight(CreatureId),
    /// Planned on what the player knows, as a journey is.
    AutoAction(AutoGoal),
    Journey(Target),
    Repeat(u32, Box<Statement>),
    Try(Box<Statement>),
    Look,
    LookAt(Target),
    Page(Page),
    State,
    Expect(Expectation),
}

impl Statement {
    pub fn checks_hash(&self) -> bool {
        matches!(self, Self::Expect(Expectation::Compare { path, .. }) if path == &["hash"])
    }

    /// How often its innermost command runs.
    pub fn repetitions(&self) -> u64 {
        match self {
            Self::Act(_, times) => u64::from(*times),
            Self::Repeat(times, inner) => {
                inner.repetitions().max(1).saturating_mul(u64::from(*times))
            }
            Self::Try(inner) => inner.repetitions(),
            _ => 1,
        }
    }
}
