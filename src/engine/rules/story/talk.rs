//! What people say, and what the player may say back.

use crate::content::{Answer, CreatureId, Definitions, Line, LineCue, LineId};
use crate::engine::rules::ability::effect;
use crate::engine::rules::{Context, View, story};
use crate::engine::world::{Actor, ActorId, EventKind, Question};
use crate::grid::Pos;

fn lines(content: &Definitions, speaker: CreatureId) -> &[Line] {
    content.talk().map_or(&[], |talk| &talk[speaker])
}

pub fn line(content: &Definitions, speaker: CreatureId, id: LineId) -> Option<&Line> {
    lines(content, speaker).iter().find(|line| line.id == id)
}

/// The lines from which `speaker` would draw now. An urgent one stands alone.
pub fn pool(view: View<'_>, speaker: CreatureId) -> Vec<&Line> {
    let cued = |cue| {
        lines(view.content, speaker).iter().filter(move |it| it.cue == cue && view.holds(&it.when))
    };
    cued(LineCue::Urgent)
        .next()
        .map_or_else(|| cued(LineCue::Idle).collect(), |urgent| vec![urgent])
}

/// `at` is the tile on which the line's effects happen.
pub fn say(context: &mut Context<'_>, by: CreatureId, line: &Line, at: Pos) {
    let text = story::fill(context.view(), &line.text);
    context.report(EventKind::Say { by, line: line.id, text, at });
    let question = Question { speaker: by, line: line.id, at };
    context.world.question = (!line.choices.is_empty()).then_some(question);
    effect::apply_secret(context, &line.effects, ActorId::PLAYER, at);
    if context.world.question == Some(question) {
        for (n, answer) in (1..).zip(answers_in(context.content, context.view())) {
            let text = story::fill(context.view(), &answer.text);
            context.report(EventKind::Choice { n, text });
        }
    }
}

/// Whether someone would answer if spoken to. On an overworld an enemy must be beaten first, unless
/// it is a boss.
pub fn has_words(view: View<'_>, actor: &Actor) -> bool {
    let is_raging = actor.is_hostile() && view.is_overworld() && !view.def(actor).boss;
    !is_raging && !pool(view, actor.kind).is_empty()
}

/// The line that waits for an answer.
pub fn question<'a>(content: &'a Definitions, view: View<'_>) -> Option<&'a Line> {
    view.world.question.and_then(|asked| line(content, asked.speaker, asked.line))
}

/// What may be chosen now. `choose 1` is the first.
pub fn answers(view: View<'_>) -> Vec<&Answer> {
    answers_in(view.content, view)
}

/// The same, for as long as `content` lives.
pub fn answers_in<'a>(content: &'a Definitions, view: View<'_>) -> Vec<&'a Answer> {
    let choices = question(content, view).map_or(&[][..], |line| &line.choices);
    choices.iter().filter(|answer| view.holds(&answer.when)).collect()
}
