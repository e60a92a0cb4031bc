//! What people say, and what the player may say back.

use crate::content::{Answer, CreatureId, Definitions, Line, LineCue, LineId};
use crate::engine::rules::ability::effect;
use crate::engine::rules::{Context, View, story};
use crate::engine::world::{Actor, ActorId, EventKind, OneOff, Question};
use crate::grid::Pos;

fn lines(content: &Definitions, speaker: CreatureId) -> &[Line] {
    content.talk().map_or(&[], |talk| &talk[speaker])
}

pub fn line(content: &Definitions, speaker: CreatureId, id: LineId) -> Option<&Line> {
    lines(content, speaker).iter().find(|line| line.id == id)
}

/// The lines from which `speaker` would draw now. An urgent one stands alone.
pub fn pool(view: View<'_>, speaker: CreatureId) -> Vec<&Line> {
    let is_open = move |line: &&Line| {
        let is_used = view.world.mechanisms.used.contains(&OneOff::Line(speaker, line.id));
        !(line.once && is_used) && view.holds(&line.when)
    };
    let cued =
        |cue| lines(view.content, speaker).iter().filter(move |it| it.cue == cue).filter(is_open);
    cued(LineCue::Urgent)
        .next()
        .map_or_else(|| cued(LineCue::Idle).collect(), |urgent| vec![urgent])
}

/// `at` is the tile on which the line's effects happen.
pub fn say(context: &mut Context<'_>, by: CreatureId, line: &Line, at: Pos) {
    let text = story::fill(context.view(), &line.text);
    context.report(EventKind::Say { by, line: line.id, text, at });
    if line.once {
        context.world.mechanisms.used.insert(OneOff::Line(by, line.id));
    }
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
    open_answers(content, view).into_iter().map(|(answer, _)| answer).collect()
}

/// Each with what records that it has been given, if it may be given only once.
pub fn open_answers<'a>(
    content: &'a Definitions,
    view: View<'_>,
) -> Vec<(&'a Answer, Option<OneOff>)> {
    let Some((asked, line)) = view.world.question.zip(question(content, view)) else {
        return Vec::new();
    };
    let mut open = Vec::new();
    for (nth, answer) in line.choices.iter().enumerate() {
        let one_off = answer.once.then_some(OneOff::Answer(asked.speaker, asked.line, nth));
        let is_used = one_off.is_some_and(|it| view.world.mechanisms.used.contains(&it));
        if !is_used && view.holds(&answer.when) {
            open.push((answer, one_off));
        }
    }
    open
}
