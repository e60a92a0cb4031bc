//! Pages of the story that the player has yet to read. They are not part of the world, so a
//! game's own recording notes them.

use serde::{Deserialize, Serialize};

use crate::content::SceneId;
use crate::engine::rules::story::talk;
use crate::engine::rules::{View, story};
use crate::engine::world::{Event, EventKind, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unread {
    Scene(SceneId),
    Speech(Question),
    /// The last pages of a game that is over.
    Ending,
}

impl Unread {
    pub fn of(event: &Event) -> Option<Self> {
        match event.what {
            EventKind::Scene { id, .. } => Some(Self::Scene(id)),
            EventKind::Say { by, line, at, .. } => {
                Some(Self::Speech(Question { speaker: by, line, at }))
            }
            EventKind::Won | EventKind::Lost => Some(Self::Ending),
            _ => None,
        }
    }

    /// An event that shows this page again. `None` if the content no longer has the page.
    pub fn event(self, view: View<'_>) -> Option<Event> {
        let what = match self {
            Self::Scene(id) => view
                .content
                .scenes
                .contains(id)
                .then_some(EventKind::Scene { id, paragraphs: Vec::new() })?,
            // An open question is part of the world, and is asked again from there.
            Self::Speech(said) if view.world.question == Some(said) => return None,
            Self::Speech(Question { speaker, line, at }) => {
                let text = story::fill(view, &talk::line(view.content, speaker, line)?.text);
                EventKind::Say { by: speaker, line, text, at }
            }
            Self::Ending => match view.world.fallen {
                Some(cause) => {
                    let player = view.world.player();
                    let pos = player.pos;
                    EventKind::Death {
                        kind: player.kind,
                        x: pos.x,
                        y: pos.y,
                        cause,
                        is_player: true,
                    }
                }
                None if view.world.has_lost => EventKind::Lost,
                None => view.world.has_won.then_some(EventKind::Won)?,
            },
        };
        Some(Event::new(what, view.world.turn))
    }
}
