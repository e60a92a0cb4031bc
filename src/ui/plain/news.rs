//! What would have had a screen of its own.

use crate::content::SceneId;
use crate::engine::rules::{View, story};
use crate::engine::world::{Event, EventKind, Notice, RunNotice};
use crate::text::fight::recap;
use crate::text::page;
use crate::text::run::{self, REST_RULE, section};
use crate::ui::session::Session;

pub fn lines(session: &Session, news: &[Event]) -> Vec<String> {
    let view = session.view();
    let mut lines = Vec::new();
    for event in news {
        match event.what {
            EventKind::Scene { id, .. } => lines.extend(passage(view, id)),
            EventKind::Say { by, .. } if view.content.shops.contains(by) => {
                lines.push("Type wares to hear what is on offer.".to_owned());
            }
            EventKind::Shrine { .. } if let Some(run) = &view.world.run => {
                let is_spent = run.has_rested;
                lines.extend((!is_spent).then(|| format!("{REST_RULE} Type rest.")));
                let has_rested_now = news.iter().any(|it| it.what == EventKind::Rest);
                let is_idle = is_spent && !has_rested_now && offers(view).is_empty();
                lines.extend(is_idle.then(|| "This shrine has nothing more to give.".to_owned()));
            }
            EventKind::Notice(Notice::Run(RunNotice::Offers(_))) => lines.extend(offers(view)),
            EventKind::Shrine { .. } => {
                lines.push("You are at a shrine. Type here for what it offers.".to_owned());
            }
            EventKind::Rest => lines.extend(page::level_choices(view)),
            EventKind::Death { .. } => {
                let blows = session.sinks.wounds.last_blows(view);
                lines.extend((!blows.is_empty()).then(|| "The last blows:".to_owned()));
                lines.extend(blows.into_iter().chain(recap::unused(view)));
            }
            _ => lines.extend(recap::aftermath(view, event)),
        }
    }
    if news.iter().any(|event| matches!(event.what, EventKind::Say { .. })) {
        lines.extend(answers(view, false));
    }
    lines
}

pub fn answers(view: View<'_>, with_line: bool) -> Vec<String> {
    let mut lines = page::question(view, with_line);
    lines.extend((!lines.is_empty()).then(|| "Type a number to answer.".to_owned()));
    lines
}

pub fn offers(view: View<'_>) -> Vec<String> {
    let mut lines = run::offers(view);
    lines.extend((!lines.is_empty()).then(|| "Type a number to choose.".to_owned()));
    lines
}

/// The credits and the tally of a game that is over, or a run's last page.
pub fn last_words(session: &Session) -> Vec<String> {
    let view = session.view();
    if view.world.run.is_some() {
        return section::lines(&session.last_page()).into_iter().chain(session.summary()).collect();
    }
    let credits = recap::credits(view).into_iter().flat_map(|id| passage(view, id));
    credits.chain(recap::tally(view)).chain(session.summary()).collect()
}

fn passage(view: View<'_>, id: SceneId) -> impl Iterator<Item = String> {
    let def = &view.content.scenes[id];
    [def.title.to_string()].into_iter().chain(story::paragraphs(view, def))
}
