//! What the journal's open steps ask the player to carry or wear.

use crate::content::{Condition, ItemId, QuestId, QuestStep};
use crate::tools::bot::view::BotView;

/// The steps that the journal shows.
pub fn open_steps<'a>(bot: BotView<'a>) -> impl Iterator<Item = (QuestId, &'a QuestStep)> {
    let begun = bot.world.quests.iter();
    begun.filter_map(move |(&id, &done)| Some((id, bot.content.quests[id].steps.get(done)?)))
}

/// Whether any part of a condition matches. The bot cannot understand a step's text, so it reads
/// the condition.
pub fn mentions(condition: &Condition, is_it: &impl Fn(&Condition) -> bool) -> bool {
    match condition {
        Condition::All(inner) | Condition::Any(inner) => inner.iter().any(|it| mentions(it, is_it)),
        _ => is_it(condition),
    }
}

fn any_step_asks(bot: BotView<'_>, is_it: impl Fn(&Condition) -> bool) -> bool {
    open_steps(bot).any(|(_, step)| mentions(&step.until, &is_it))
}

/// How many of an item a condition wants carried.
fn wanted(condition: &Condition, item: ItemId) -> u32 {
    match *condition {
        Condition::Carries(it) | Condition::Wears(it) if it == item => 1,
        Condition::Holds(it, count) if it == item => count,
        _ => 0,
    }
}

pub fn asks_for(bot: BotView<'_>, item: ItemId) -> bool {
    any_step_asks(bot, |it| wanted(it, item) > 0)
}

pub fn lacks(bot: BotView<'_>, item: ItemId) -> bool {
    any_step_asks(bot, |it| wanted(it, item) > bot.me.pack.count(item))
}

pub fn asks_to_wear(bot: BotView<'_>, item: ItemId) -> bool {
    any_step_asks(bot, |it| *it == Condition::Wears(item))
}
