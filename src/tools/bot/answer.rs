//! Chooses answers in conversations.

use super::view::BotView;
use crate::content::{Answer, CreatureId, Effect, FlagId, Line};
use crate::engine::action::Command;
use crate::engine::rules::story::talk;

/// How many lines ahead it reads, to see where an answer leads.
const LOOKAHEAD: u8 = 4;
/// It walks away once it has given every answer this many times.
const MAX_ROUNDS: usize = 2;

/// Chooses the answer that leads to the goal, if one does. Otherwise it tries each in turn.
pub fn choose(bot: BotView<'_>) -> Option<Command> {
    let question = bot.world.question?;
    let answers = talk::answers(bot.view);
    let asked = bot.notes.answered.get(&(question.speaker, question.line)).copied().unwrap_or(0);
    let to_goal = bot.goal.and_then(|goal| {
        let mut depths = 0..=LOOKAHEAD;
        depths.find_map(|depth| {
            answers.iter().position(|it| sets(bot, question.speaker, it, goal, depth))
        })
    });
    let nth = to_goal.or(asked.checked_rem(answers.len()))?;
    (asked < MAX_ROUNDS * answers.len()).then_some(Command::Choose(nth + 1))
}

/// Whether an answer sets the goal's flag within `depth` more lines. The bot cannot understand the
/// words, so it looks at the effects.
fn sets(bot: BotView<'_>, speaker: CreatureId, answer: &Answer, goal: FlagId, depth: u8) -> bool {
    let leads_on = |line: &Line| {
        line.effects.contains(&Effect::SetFlag(goal))
            || depth > 0
                && line.choices.iter().any(|next| sets(bot, speaker, next, goal, depth - 1))
    };
    answer.effects.contains(&Effect::SetFlag(goal))
        || answer.then.and_then(|line| talk::line(bot.content, speaker, line)).is_some_and(leads_on)
}
