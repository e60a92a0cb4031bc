//! Talking, and answering a question.

use super::{Action, Aim};
use crate::content::{CreatureId, Ticks};
use crate::engine::rules::ability::effect;
use crate::engine::rules::story::talk;
use crate::engine::rules::{Context, RefusalKind, View, story};
use crate::engine::world::{Actor, ActorId, Notice};
use crate::grid::Pos;

pub struct Talk(CreatureId, Pos);

impl Talk {
    pub(super) fn plan(view: View<'_>, me: &Actor, aim: Option<Aim>) -> Result<Self, RefusalKind> {
        let has_words = |other: &Actor| talk::has_words(view, other);
        // Henchmen are always in reach, and seldom who is meant.
        let stranger = Aim::resolve(aim, view, me, 1, |it| has_words(it) && it.side != me.side);
        let speaker = stranger.or_else(|_| Aim::resolve(aim, view, me, 1, has_words))?;
        if !has_words(speaker) {
            return Err(RefusalKind::NothingToSay(speaker.kind));
        }
        Ok(Self(speaker.kind, speaker.pos))
    }
}

impl Action for Talk {
    fn perform(&self, _: ActorId, context: &mut Context<'_>) -> Ticks {
        let content = context.content;
        let pool = talk::pool(context.view(), self.0);
        let ids: Vec<_> = pool.iter().map(|line| line.id).collect();
        let line = context.dice.pick(&ids).and_then(|&id| talk::line(content, self.0, id));
        if let Some(line) = line {
            talk::say(context, self.0, line, self.1);
        }
        Ticks::TURN
    }
}

/// One of the open answers, by its place among them. It takes no time.
pub struct Answer(usize);

impl Answer {
    pub(super) fn plan(view: View<'_>, nth: usize) -> Result<Self, RefusalKind> {
        match talk::answers(view).len() {
            0 => Err(RefusalKind::NoQuestion),
            open if !(1..=open).contains(&nth) => Err(RefusalKind::ChoiceOutOfRange { last: open }),
            _ => Ok(Self(nth - 1)),
        }
    }
}

impl Action for Answer {
    fn perform(&self, _: ActorId, context: &mut Context<'_>) -> Ticks {
        let content = context.content;
        let answer = talk::open_answers(content, context.view()).get(self.0).copied();
        let Some(question) = context.world.question.take() else { return Ticks::FREE };
        let Some((answer, one_off)) = answer else { return Ticks::FREE };
        context.world.mechanisms.used.extend(one_off);
        let said = story::fill(context.view(), &answer.text);
        context.report(Notice::Answered(said));
        effect::apply_secret(context, &answer.effects, ActorId::PLAYER, question.at);
        let next = answer.then.and_then(|line| talk::line(content, question.speaker, line));
        if let Some(line) = next {
            talk::say(context, question.speaker, line, question.at);
        }
        Ticks::FREE
    }
}
