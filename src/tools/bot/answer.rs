//! Conversations.

use super::knowledge::Knowledge;
use crate::content::{Answer, CreatureId, Effect, FlagId, Line};
use crate::engine::action::CommandKind;
use crate::engine::rules::story::talk;

/// Lines that an answer is followed through.
const FORESIGHT: u8 = 4;
/// So often has each answer been given, before it walks away.
const MOST_ROUNDS: usize = 2;

/// The answer that asks for the goal, if one does. Otherwise each in turn, from the first.
pub fn choose(knowledge: Knowledge<'_>) -> Option<CommandKind> {
    let question = knowledge.view.world.question?;
    let answers = talk::answers(knowledge.view);
    let asked =
        knowledge.notes.answered.get(&(question.speaker, question.line)).copied().unwrap_or(0);
    let to_goal = knowledge.goal.and_then(|goal| {
        let mut depths = 0..=FORESIGHT;
        depths.find_map(|depth| {
            answers.iter().position(|it| sets(knowledge, question.speaker, it, goal, depth))
        })
    });
    let nth = to_goal.or(asked.checked_rem(answers.len()))?;
    (asked < MOST_ROUNDS * answers.len()).then_some(CommandKind::Choose(nth + 1))
}

/// What an answer leads to stands in for what its words mean, which the bot cannot read.
fn sets(
    knowledge: Knowledge<'_>,
    speaker: CreatureId,
    answer: &Answer,
    goal: FlagId,
    depth: u8,
) -> bool {
    let leads_on = |line: &Line| {
        line.effects.contains(&Effect::SetFlag(goal))
            || depth > 0
                && line.choices.iter().any(|next| sets(knowledge, speaker, next, goal, depth - 1))
    };
    answer.effects.contains(&Effect::SetFlag(goal))
        || answer
            .then
            .and_then(|line| talk::line(knowledge.content, speaker, line))
            .is_some_and(leads_on)
}
