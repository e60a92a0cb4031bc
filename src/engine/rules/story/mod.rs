//! The story as it stands: its texts, and the next step of each quest.

pub mod quests;
pub mod talk;

use super::View;
use crate::content::{QuestId, QuestStep, SceneDef};

/// Puts the player's own figures in a text: `{deaths}`, `{lives}`, `{turns}` and `{level}`.
pub fn fill(view: View<'_>, text: &str) -> String {
    let world = view.world;
    let deaths = u64::from(view.world.deaths);
    let figures = [
        ("{deaths}", deaths),
        ("{lives}", deaths + 1),
        ("{turns}", world.turn.0),
        ("{level}", world.player().level.get().into()),
    ];
    figures
        .iter()
        .fold(text.to_owned(), |text, (name, figure)| text.replace(name, &figure.to_string()))
}

pub fn paragraphs(view: View<'_>, def: &SceneDef) -> Vec<String> {
    let passages = def.passages.iter().filter(|it| view.holds(&it.when)).map(|it| &it.text);
    def.text.iter().chain(passages).map(|text| fill(view, text)).collect()
}

/// What is to be done next, in a quest that has begun and is not finished.
pub fn next_step(view: View<'_>, quest: QuestId) -> Option<&QuestStep> {
    view.content.quests[quest].steps.get(*view.world.quests.get(&quest)?)
}
