//! The story as it stands: its texts, and the next step of each quest.

use super::Scene;
use crate::content::{QuestId, QuestStep, SceneDef};

/// Puts the player's own figures in a text: `{deaths}`, `{lives}`, `{turns}` and `{level}`.
pub fn fill(scene: Scene<'_>, text: &str) -> String {
    let (world, deaths) = (scene.world, u64::from(scene.world.deaths));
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

pub fn paragraphs(scene: Scene<'_>, def: &SceneDef) -> Vec<String> {
    let passages = def.passages.iter().filter(|it| scene.holds(&it.when)).map(|it| &it.text);
    def.text.iter().chain(passages).map(|text| fill(scene, text)).collect()
}

/// What is to be done next, in a quest that has begun and is not finished.
pub fn next_step(scene: Scene<'_>, quest: QuestId) -> Option<&QuestStep> {
    scene.content.quests[quest].steps.get(*scene.world.quests.get(&quest)?)
}
