//! The story as it stands: its texts, and the next step of each quest.

pub mod entrances;
pub mod quests;
pub mod talk;
pub mod timers;

use super::View;
use crate::content::{CounterId, QuestId, QuestStep, SceneDef};

/// Puts the game's figures in a text, in place of names in braces. Other braces stay as they are.
pub fn fill(view: View<'_>, text: &str) -> String {
    let mut pieces = text.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let named = piece.split_once('}');
        match named.and_then(|(name, rest)| Some((figure(view, name)?, rest))) {
            Some((figure, rest)) => filled += &format!("{figure}{rest}"),
            None => filled += &format!("{{{piece}"),
        }
    }
    filled
}

fn figure(view: View<'_>, name: &str) -> Option<u64> {
    let world = view.world;
    Some(match name {
        "deaths" => world.deaths.into(),
        "lives" => u64::from(world.deaths) + 1,
        "turns" => world.turn.0,
        "level" => world.player().level.get().into(),
        _ => world.mechanisms.counter(CounterId::new(name.strip_prefix("counter:")?)).into(),
    })
}

pub fn paragraphs(view: View<'_>, def: &SceneDef) -> Vec<String> {
    let passages = def.passages.iter().filter(|it| view.holds(&it.when)).map(|it| &it.text);
    def.text.iter().chain(passages).map(|text| fill(view, text)).collect()
}

/// What is to be done next, in a quest that has begun and is not finished.
pub fn next_step(view: View<'_>, quest: QuestId) -> Option<&QuestStep> {
    let step = *view.world.quests.get(&quest)?;
    view.content.quests[quest].steps.get(step)
}
