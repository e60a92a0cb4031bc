//! Finds where a story stalls: a gate, a quest or an ability that waits on what never comes.

use crate::content::{Condition, Definitions, Kind};
use crate::tools::check::finding::Finding;
use crate::tools::check::search::holdings::Asset;
use crate::tools::check::search::{PlacedTask, Search, Task};

/// Something that waits for good, and the first cause of that.
pub struct Stall {
    pub lack: Asset,
    waiter: String,
    /// What is lacked on the way to the first cause.
    through: Vec<Asset>,
    finding: Finding,
}

impl Stall {
    /// `is_campaign` tells whether the built-in quests and abilities must come about too.
    pub fn first(search: &Search<'_>, is_campaign: bool) -> Option<Self> {
        let definitions = search.atlas.definitions;
        search.undone().find_map(|task| {
            let (waiter, finding) = waiter(definitions, task, is_campaign)?;
            let mut through = vec![*search.holdings.lacks(&task.when).first()?];
            while let Some(cause) = cause(search, &through) {
                through.push(cause);
            }
            Some(Self { lack: through.pop()?, waiter, through, finding })
        })
    }

    /// `search` has gone on with what was lacked, and so may have found it.
    pub fn finding_in(self, search: &Search<'_>) -> Finding {
        let Self { lack, waiter, through, finding } = self;
        let chain: String = through.iter().map(|it| format!("{it}, which needs ")).collect();
        let why = match search.found.contains(&lack) {
            true => "which comes only after that",
            false => "which the player cannot come by",
        };
        finding.saying(format!("{waiter} needs {chain}{lack}, {why}"))
    }
}

/// What is lacked by whatever would bring the last of `chain`.
fn cause(search: &Search<'_>, chain: &[Asset]) -> Option<Asset> {
    let definitions = search.atlas.definitions;
    let wanted = *chain.last()?;
    let sources = search.undone().filter(|task| task.deed.could_bring(definitions, wanted));
    sources.flat_map(|task| search.holdings.lacks(&task.when)).find(|it| !chain.contains(it))
}

/// What to call a task that ought to come about, and where to point.
fn waiter(
    definitions: &Definitions,
    task: &PlacedTask,
    is_campaign: bool,
) -> Option<(String, Finding)> {
    let help = "give it before it is needed: on a map, in talk, for a defeat or as a reward";
    let here = Finding::error(task.at, "", help);
    let defined = |kind, name| {
        let is_own = definitions.definition(kind, name).is_some_and(|(file, _)| !file.is_builtin);
        (is_campaign || is_own).then(|| here.clone().in_definition(kind, name))
    };
    Some(match task.deed {
        Task::Travel(way) => (format!("this way to \"{}\"", way.map), here),
        Task::Turn(ref spec) => (format!("turning this tile to \"{}\"", spec.ground), here),
        Task::Pass => ("getting past whoever stands here".into(), here),
        Task::Learn(skill) if !matches!(task.when, Condition::Carries(_)) => {
            (format!("the ability \"{skill}\""), defined(Kind::Skill, skill.cast())?)
        }
        Task::Advance(quest, step) => {
            let part = if step == 0 { "the start".into() } else { format!("step {step}") };
            let finding = defined(Kind::Quest, quest.cast())?;
            let finding = if definitions.quests[quest].side { finding.mild() } else { finding };
            (format!("{part} of the quest \"{quest}\""), finding)
        }
        _ => return None,
    })
}
