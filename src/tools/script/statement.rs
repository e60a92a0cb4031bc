//! What a line of a script says.

use super::expect::Expectation;
use super::parse;
use super::place::PlaceRef;
use super::preamble::Preamble;
use super::vocabulary::{Ids, Vocabulary};
use crate::content::{CreatureId, Definitions, Fault, Source, capitalise};
use crate::engine::action::CommandKind;
use crate::text::page::Page;
use crate::travel::AutoGoal;

pub enum Statement {
    /// An opening line, such as `seed 7`. It sets one field.
    Opening(Preamble),
    /// One command, so many times.
    Act(CommandKind, u32),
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
    Try(Box<Statement>),
    Look(Option<PlaceRef>),
    Page(Page),
    State,
    Expect(Expectation),
}

impl Statement {
    /// Reads a line that a player typed. `None` if it is blank. An error is a whole sentence.
    pub fn typed(line: &str, content: &Definitions) -> Option<Result<Self, String>> {
        let explain = |fault: Fault| {
            let help = fault.help().map_or(String::new(), |help| format!(": {help}"));
            let stop = if help.ends_with('?') { "" } else { "." };
            capitalise(&format!("{}{help}{stop}", fault.message()))
        };
        let source = match Source::decode("input", line.as_bytes()) {
            Ok(source) => source,
            Err(fault) => return Some(Err(explain(fault))),
        };
        let known = Vocabulary::new(content);
        let read = |ids| parse::lines(&source, ids).next().map(|(_, it)| it.map_err(explain));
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
