//! A game with what has been said about it. Every order from a screen goes through here.

use std::collections::VecDeque;

use super::log::Log;
use crate::action::Order;
use crate::game::Game;
use crate::rules::Scene;
use crate::world::{Event, Happening, Message, Tone};

pub struct Session {
    game: Game,
    pub log: Log,
    /// Events that call for a screen of their own, and have not had it yet.
    pub news: VecDeque<Event>,
}

impl Session {
    pub fn new(game: Game) -> Self {
        let mut session = Self { game, log: Log::default(), news: VecDeque::new() };
        if let Some(about) = session.scene().world.map.plan().about.clone() {
            session.tell(Tone::Story, &*about);
        }
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn scene(&self) -> Scene<'_> {
        self.game.scene()
    }

    pub fn tell(&mut self, tone: Tone, text: impl Into<String>) {
        self.log.push(Message { text: text.into(), tone });
    }

    /// Carries out an order without asking. `None` if it was refused.
    pub fn obey(&mut self, order: Order) -> Option<Vec<Event>> {
        let events =
            self.game.obey(order).map_err(|why| self.tell(Tone::Warning, why.to_string())).ok()?;
        let hero = self.scene().world.player().kind;
        for event in &events {
            let is_news = match event.what {
                Happening::Death { kind, .. } => kind == hero,
                Happening::Say { .. } | Happening::Scene { .. } | Happening::Respawn { .. } => true,
                _ => false,
            };
            self.news.extend(is_news.then(|| event.clone()));
            // A scene has its own screen, and would flood the log.
            if let Some(message) =
                event.message.as_ref().filter(|_| !matches!(event.what, Happening::Scene { .. }))
            {
                self.log.push(message.clone());
            }
        }
        Some(events)
    }
}
