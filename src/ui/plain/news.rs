//! What would have had a screen of its own.

use crate::content::SceneId;
use crate::describe::{page, recap};
use crate::rules::{Scene, story};
use crate::ui::session::Session;
use crate::world::{Event, Happening};

pub fn lines(session: &Session, news: &[Event]) -> Vec<String> {
    let (scene, mut lines) = (session.scene(), Vec::new());
    for event in news {
        match event.what {
            Happening::Scene { id } => lines.extend(passage(scene, id)),
            Happening::Say { by, .. } if scene.content.shops.contains(by) => {
                lines.push("Type wares to hear what is on offer.".to_owned());
            }
            Happening::Shrine { .. } => {
                lines.push("You are at a shrine. Type here for what it offers.".to_owned());
            }
            Happening::Rest => lines.extend(page::level_choices(scene)),
            Happening::Death { .. } => {
                let blows = session.audience.wounds.last_blows(scene);
                lines.extend((!blows.is_empty()).then(|| "The last blows:".to_owned()));
                lines.extend(blows.into_iter().chain(recap::unused(scene)));
            }
            _ => lines.extend(recap::aftermath(scene, event)),
        }
    }
    if news.iter().any(|event| matches!(event.what, Happening::Say { .. })) {
        lines.extend(answers(scene, false));
    }
    lines
}

pub fn answers(scene: Scene<'_>, with_line: bool) -> Vec<String> {
    let mut lines = page::question(scene, with_line);
    lines.extend((!lines.is_empty()).then(|| "Type a number to answer.".to_owned()));
    lines
}

/// Of a game that is over.
pub fn last_words(session: &Session) -> Vec<String> {
    let scene = session.scene();
    let credits = recap::credits(scene).filter(|_| scene.world.has_won);
    let credits = credits.into_iter().flat_map(|id| passage(scene, id));
    credits.chain(recap::tally(scene)).chain(session.summary()).collect()
}

fn passage(scene: Scene<'_>, id: SceneId) -> impl Iterator<Item = String> {
    let def = &scene.content.scenes[id];
    [def.title.to_string()].into_iter().chain(story::paragraphs(scene, def))
}
