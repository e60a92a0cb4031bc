//! All who hear of what happens: the log, the recording, the speaker and the rest.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::debug::Debugger;
use super::log::Log;
use super::motion::Witness;
use crate::action::Order;
use crate::audio::Heard;
use crate::describe::recap::Wounds;
use crate::describe::spoils::Spoils;
use crate::game::Game;
use crate::save::Keeper;
use crate::script::Observer;
use crate::world::{Event, Happening, Message, Tone};

#[derive(Default)]
pub struct Audience {
    pub log: Log,
    /// Events that call for a screen of their own, and have not had it yet.
    pub news: VecDeque<Event>,
    pub wounds: Wounds,
    pub heard: Heard,
    pub spoils: Spoils,
    /// The blows and healings since the battle screen last had a key.
    pub blows: Vec<Happening>,
    pub witness: Witness,
    /// Where the summary of a finished game was written.
    pub summary: Option<PathBuf>,
    /// A replay has none.
    pub keeper: Option<Keeper>,
    pub debugger: Option<Debugger>,
}

impl Observer for Audience {
    fn ordered(&mut self, order: Order, game: &Game) {
        self.witness.ordered(game.scene());
        self.keeper.iter_mut().for_each(|keeper| keeper.note(order, game));
        self.debugger
            .iter_mut()
            .for_each(|debugger| debugger.write(format_args!("turn {}: {order}", game.turn())));
    }

    fn event(&mut self, event: Event) {
        self.debugger
            .iter_mut()
            .for_each(|debugger| debugger.write(format_args!("  {}", event.to_json())));
        match (&event.what, &event.message) {
            // These have a screen of their own, and would flood the log.
            (Happening::Scene { .. } | Happening::Choice { .. }, _) => {}
            (Happening::Look { text }, _) => {
                self.log.push(Message { text: text.replace('\n', " "), tone: Tone::Plain })
            }
            (Happening::Weather { .. }, Some(message)) => self.log.push_weather(message.clone()),
            (_, Some(message)) => self.log.push(message.clone()),
            (_, None) => {}
        }
        self.wounds.note(&event);
        self.heard.note(&event);
        self.spoils.note(&event);
        self.witness.note(&event);
        if matches!(event.what, Happening::Attack { .. } | Happening::Heal { .. }) {
            self.blows.push(event.what.clone());
        }
        let is_news = match event.what {
            Happening::Death { is_player, .. } => is_player,
            Happening::Respawn { .. } | Happening::Won => true,
            Happening::Say { .. }
            | Happening::Scene { .. }
            | Happening::Shrine { .. }
            | Happening::Rest => true,
            _ => false,
        };
        self.news.extend(is_news.then_some(event));
    }

    fn state(&mut self, game: &Game) {
        let text = format!(
            "Seed {}, turn {}, hash {}.",
            game.scene().world.seed,
            game.turn(),
            game.hash()
        );
        self.log.push(Message { text, tone: Tone::Plain });
    }
}
