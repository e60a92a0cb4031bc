//! What a line of a script says.

use std::ops::Range;

use super::expect::{Expectation, StateClaim};
use super::parse;
use super::place::PlaceRef;
use super::preamble::Opening;
use super::vocabulary::{Ids, Vocabulary};
use crate::content::{CreatureId, Fault, Source, capitalise};
use crate::engine::action::Command;
use crate::engine::rules::View;
use crate::text::page::Page;
use crate::travel::AutoGoal;

/// How often `until` repeats its command before it fails.
pub const MOST_TRIES: u32 = 10_000;

pub enum Statement {
    /// An opening line, such as `seed 7`.
    Opening(Opening),
    /// With the place of the file's name in the source.
    Include(Range<usize>),
    /// One command, so many times.
    Act(Command, u32),
    Goto(PlaceRef),
    /// The first action of a `goto`.
    Step(PlaceRef),
    Fight(CreatureId),
    /// An automatic action that names no place, such as `explore` or a bare `fight`.
    Auto(AutoGoal),
    /// Carries on the automatic action that was interrupted.
    Resume,
    /// `journey quest`.
    FollowQuest,
    Journey(PlaceRef),
    Repeat(u32, Box<Statement>),
    Until(StateClaim, Box<Statement>),
    Try(Box<Statement>),
    Look(Option<PlaceRef>),
    Page(Page),
    State,
    Screen,
    Actions,
    Expect(Expectation),
    ExpectRefused(Box<Statement>),
}

impl Statement {
    /// Reads a line that a player typed. `None` if it is blank. An error is a whole sentence.
    pub fn typed(line: &str, view: View<'_>) -> Option<Result<Self, String>> {
        let explain = |fault: Fault| {
            let help = fault.help().map_or(String::new(), |help| format!(": {help}"));
            let stop = if help.ends_with('?') { "" } else { "." };
            capitalise(&format!("{}{help}{stop}", fault.message()))
        };
        let source = match Source::decode("input", line.as_bytes()) {
            Ok(source) => source,
            Err(fault) => return Some(Err(explain(fault))),
        };
        let known = Vocabulary::new(view);
        let read = |ids| {
            parse::lines(&source, &source.text, ids).next().map(|(_, it)| it.map_err(explain))
        };
        // Ids are kept only once they have passed the check.
        read(Ids::Checked(&known)).filter(Result::is_err).or_else(|| read(Ids::Kept))
    }

    /// The statement inside any `repeat` and `try`.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::Repeat(_, inner) | Self::Try(inner) => inner.innermost(),
            _ => self,
        }
    }

    /// Whether it only looks at the game, and so does not count as the last command.
    pub fn is_a_test(&self) -> bool {
        matches!(self.innermost(), Self::Expect(_) | Self::State | Self::Screen | Self::Opening(_))
    }

    pub fn checks_hash(&self) -> bool {
        matches!(self, Self::Expect(expectation) if expectation.is_of_the_hash())
    }

    /// How often its innermost command may run.
    pub fn repetitions(&self) -> u64 {
        match self {
            Self::Act(_, times) => u64::from(*times),
            Self::Repeat(times, inner) => {
                inner.repetitions().max(1).saturating_mul(u64::from(*times))
            }
            Self::Until(_, inner) => inner.repetitions().max(1).saturating_mul(MOST_TRIES.into()),
            Self::Try(inner) | Self::ExpectRefused(inner) => inner.repetitions(),
            _ => 1,
        }
    }
}
