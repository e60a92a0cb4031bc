//! What the journal's open steps ask the player to carry or wear.

use crate::content::{Condition, ItemId, QuestId, QuestStep};
use crate::tools::bot::knowledge::Knowledge;

/// The steps that the journal shows.
pub fn open_steps<'a>(knowledge: Knowledge<'a>) -> impl Iterator<Item = (QuestId, &'a QuestStep)> {
    let begun = knowledge.view.world.quests.iter();
    begun.filter_map(move |(&id, &done)| Some((id, knowledge.content.quests[id].steps.get(done)?)))
}

/// A step's condition stands in for its text, which the bot cannot read.
pub fn mentions(condition: &Condition, is_it: &impl Fn(&Condition) -> bool) -> bool {
    match condition {
        Condition::All(inner) | Condition::Any(inner) => inner.iter().any(|it| mentions(it, is_it)),
        _ => is_it(condition),
    }
}

fn any_step_asks(knowledge: Knowledge<'_>, is_it: impl Fn(&Condition) -> bool) -> bool {
    open_steps(knowledge).any(|(_, step)| mentions(&step.until, &is_it))
}

/// How many of an item a condition wants carried.
fn wanted(condition: &Condition, item: ItemId) -> u32 {
    match *condition {
        Condition::Carries(it) | Condition::Wears(it) if it == item => 1,
        Condition::Holds(it, count) if it == item => count,
        _ => 0,
    }
}

pub fn asks_for(knowledge: Knowledge<'_>, item: ItemId) -> bool {
    any_step_asks(knowledge, |it| wanted(it, item) > 0)
}

pub fn lacks(knowledge: Knowledge<'_>, item: ItemId) -> bool {
    any_step_asks(knowledge, |it| wanted(it, item) > knowledge.me.pack.count(item))
}

pub fn asks_to_wear(knowledge: Knowledge<'_>, item: ItemId) -> bool {
    any_step_asks(knowledge, |it| *it == Condition::Wears(item))
}
