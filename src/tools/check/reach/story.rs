//! Finds where a story stalls: a gate, a quest or an ability that waits on what never comes.

use crate::content::{Condition, Definitions, Kind};
use crate::tools::check::finding::Finding;
use crate::tools::check::search::holdings::Asset;
use crate::tools::check::search::{PlacedTask, Search, Task};

/// A task that can never be done, and the root cause of that.
pub struct Stall {
    pub lack: Asset,
    subject: String,
    /// The missing assets that link the task to the root cause.
    through: Vec<Asset>,
    finding: Finding,
}

/// Whose quests and abilities must come about.
#[derive(Clone, Copy)]
pub struct Duties {
    pub own: bool,
    pub builtin: bool,
}

impl Stall {
    pub fn first(search: &Search<'_>, duties: Duties) -> Option<Self> {
        search.pending().find_map(|task| {
            let (subject, finding) = subject(search.atlas.definitions, task, duties)?;
            let mut through = vec![*search.holdings.lacks(&task.when).first()?];
            while let Some(cause) = cause(search, &through) {
                through.push(cause);
            }
            Some(Self { lack: through.pop()?, subject, through, finding })
        })
    }

    /// By now `search` has gone on with the missing asset lent to it, and may have found the real
    /// one.
    pub fn finding_in(self, search: &Search<'_>) -> Finding {
        let Self { lack, subject, through, finding } = self;
        let chain: String = through.iter().map(|it| format!("{it}, which needs ")).collect();
        let why = match search.found.contains(&lack) {
            true => "which comes only after that",
            false => "which the player cannot come by",
        };
        finding.with_message(format!("{subject} needs {chain}{lack}, {why}"))
    }
}

/// A missing asset that is needed to get the last asset of `chain`.
fn cause(search: &Search<'_>, chain: &[Asset]) -> Option<Asset> {
    let wanted = *chain.last()?;
    let sources =
        search.pending().filter(|task| task.kind.could_bring(search.atlas.definitions, wanted));
    sources.flat_map(|task| search.holdings.lacks(&task.when)).find(|it| !chain.contains(it))
}

/// For a task that should be possible: its name in a message, and the place to point at.
fn subject(
    definitions: &Definitions,
    task: &PlacedTask,
    duties: Duties,
) -> Option<(String, Finding)> {
    let help = "give it before it is needed: on a map, in talk, for a defeat or as a reward";
    let here = Finding::error(task.at, "", help);
    let defined = |kind, name| {
        let is_own = definitions.definition(kind, name).is_some_and(|(file, _)| !file.is_builtin);
        let is_due = if is_own { duties.own } else { duties.builtin };
        is_due.then(|| here.clone().in_definition(kind, name))
    };
    Some(match task.kind {
        Task::Travel(way) => (format!("this way to \"{}\"", way.map), here),
        Task::Turn(ref spec) => (format!("turning this tile to \"{}\"", spec.ground), here),
        Task::Pass => ("getting past whoever stands here".into(), here),
        Task::Learn(skill) if !matches!(task.when, Condition::Carries(_)) => {
            (format!("the ability \"{skill}\""), defined(Kind::Skill, skill.cast())?)
        }
        Task::Advance(quest, step) => {
            let part = if step == 0 { "the start".into() } else { format!("step {step}") };
            let finding = defined(Kind::Quest, quest.cast())?;
            let finding =
                if definitions.quests[quest].side { finding.into_warning() } else { finding };
            (format!("{part} of the quest \"{quest}\""), finding)
        }
        _ => return None,
    })
}
