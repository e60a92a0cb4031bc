//! What people say, and what the player may say back.

use super::{Scene, Stage, effect, story};
use crate::content::{Answer, CreatureId, Library, Line, LineCue, LineId};
use crate::grid::Pos;
use crate::world::{Actor, ActorId, Happening, Question, Tone};

fn lines(content: &Library, speaker: CreatureId) -> &[Line] {
    content.talk().map_or(&[], |talk| &talk[speaker])
}

pub fn line(content: &Library, speaker: CreatureId, id: LineId) -> Option<&Line> {
    lines(content, speaker).iter().find(|line| line.id == id)
}

/// The lines from which `speaker` would draw now. An urgent one stands alone.
pub fn pool(scene: Scene<'_>, speaker: CreatureId) -> Vec<&Line> {
    let cued = |cue| {
        lines(scene.content, speaker)
            .iter()
            .filter(move |it| it.cue == cue && scene.holds(&it.when))
    };
    cued(LineCue::Urgent)
        .next()
        .map_or_else(|| cued(LineCue::Idle).collect(), |urgent| vec![urgent])
}

/// `at` is the tile on which the line's effects happen.
pub fn say(stage: &mut Stage<'_>, by: CreatureId, line: &Line, at: Pos) {
    let text = story::fill(stage.scene(), &line.text);
    let message = format!("{}: \"{text}\"", stage.content.creatures[by].name);
    stage.report(Happening::Say { by, line: line.id, text, at }, Tone::Speech, message);
    let question = Question { speaker: by, line: line.id, at };
    stage.world.question = (!line.choices.is_empty()).then_some(question);
    effect::apply_secret(stage, &line.effects, ActorId::PLAYER, at);
    if stage.world.question == Some(question) {
        for (n, answer) in (1..).zip(answers_in(stage.content, stage.scene())) {
            let text = story::fill(stage.scene(), &answer.text);
            let message = format!("{n}. {text}");
            stage.report(Happening::Choice { n, text }, Tone::Minor, message);
        }
    }
}

/// Whether someone would answer if spoken to. On an overworld an enemy must be beaten first, unless
/// it is a boss.
pub fn has_words(scene: Scene<'_>, actor: &Actor) -> bool {
    let is_raging = actor.is_hostile() && scene.is_overworld() && !scene.def(actor).boss;
    !is_raging && !pool(scene, actor.kind).is_empty()
}

/// The line that waits for an answer.
pub fn question<'a>(content: &'a Library, scene: Scene<'_>) -> Option<&'a Line> {
    scene.world.question.and_then(|asked| line(content, asked.speaker, asked.line))
}

/// What may be chosen now. `choose 1` is the first.
pub fn answers(scene: Scene<'_>) -> Vec<&Answer> {
    answers_in(scene.content, scene)
}

/// The same, for as long as `content` lives.
pub fn answers_in<'a>(content: &'a Library, scene: Scene<'_>) -> Vec<&'a Answer> {
    let choices = question(content, scene).map_or(&[][..], |line| &line.choices);
    choices.iter().filter(|answer| scene.holds(&answer.when)).collect()
}
