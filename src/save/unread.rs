//! Pages of the story that the player has yet to read. They are not part of the world, so a
//! game's own recording notes them.

use serde::{Deserialize, Serialize};

use crate::content::SceneId;
use crate::rules::{Scene, story, talk};
use crate::world::{Event, Happening, Question};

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
            Happening::Scene { id } => Some(Self::Scene(id)),
            Happening::Say { by, line, at, .. } => {
                Some(Self::Speech(Question { speaker: by, line, at }))
            }
            Happening::Won => Some(Self::Ending),
            _ => None,
        }
    }

    /// An event that shows this page again. `None` if the content no longer has the page.
    pub fn event(self, scene: Scene<'_>) -> Option<Event> {
        let what = match self {
            Self::Scene(id) => {
                scene.content.scenes.contains(id).then_some(Happening::Scene { id })?
            }
            // An open question is part of the world, and is asked again from there.
            Self::Speech(said) if scene.world.question == Some(said) => return None,
            Self::Speech(Question { speaker, line, at }) => {
                let text = story::fill(scene, &talk::line(scene.content, speaker, line)?.text);
                Happening::Say { by: speaker, line, text, at }
            }
            Self::Ending => match scene.world.fallen {
                Some(cause) => {
                    let player = scene.world.player();
                    let pos = player.pos;
                    Happening::Death {
                        kind: player.kind,
                        x: pos.x,
                        y: pos.y,
                        cause,
                        is_player: true,
                    }
                }
                None => scene.world.has_won.then_some(Happening::Won)?,
            },
        };
        Some(Event { what, turn: scene.world.turn, message: None })
    }
}
