//! What a script has lately seen happen: for `expect`, for the screen, and to explain a failure.

use std::collections::VecDeque;

use crate::engine::game::Game;
use crate::engine::world::Event;
use crate::text::glyphs;

/// Of one command. A command may repeat for millions of turns.
const MOST_EVENTS: usize = 20_000;
/// More than the screen has room for.
const MOST_EARLIER: usize = 16;
const MESSAGES_IN_A_FAILURE: usize = 5;
const RADIUS_IN_A_FAILURE: u8 = 7;

#[derive(Default)]
pub struct History {
    /// The latest events with a message, from before the last command.
    earlier: VecDeque<Event>,
    last: VecDeque<Event>,
    has_begun: bool,
    has_overflowed: bool,
}

impl History {
    pub fn begin_command(&mut self) {
        self.earlier.extend(self.last.drain(..).filter(|event| event.message.is_some()));
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER));
        self.has_begun = true;
        self.has_overflowed = false;
    }

    pub fn note(&mut self, event: &Event) {
        if self.last.len() == MOST_EVENTS {
            self.last.pop_front();
            self.has_overflowed = true;
        }
        self.last.push_back(event.clone());
        self.has_begun = true;
    }

    /// An error where `expect no …` would otherwise pass for want of anything to look at.
    pub fn last_command(&self) -> Result<&VecDeque<Event>, String> {
        if !self.has_begun {
            Err("no command has run yet".to_owned())
        } else if self.has_overflowed {
            Err("the last command brought more than the limit of 20,000 events".to_owned())
        } else {
            Ok(&self.last)
        }
    }

    /// The events from before the last command, and then its own.
    pub fn events(&self) -> [&VecDeque<Event>; 2] {
        [&self.earlier, &self.last]
    }

    /// The last messages, and the map around the player.
    pub fn scene_of_a_failure(&self, game: &Game) -> Vec<String> {
        let messages = self.earlier.iter().chain(&self.last).filter_map(Event::message);
        let mut lines =
            Vec::from_iter(messages.rev().take(MESSAGES_IN_A_FAILURE).map(|it| format!("  {it}")));
        lines.extend((!lines.is_empty()).then(|| "The last messages:".to_owned()));
        lines.reverse();
        let world = game.view().world;
        let player = world.player();
        lines.push(format!(
            "On turn {}, the player is at {} of \"{}\", with {} HP:",
            game.turn(),
            player.pos,
            world.map.id,
            player.hp
        ));
        let rows = glyphs::around_player(game.view(), RADIUS_IN_A_FAILURE);
        let rows =
            Vec::from_iter(rows.iter().map(|row| row.trim_end()).filter(|row| !row.is_empty()));
        let indent = rows.iter().map(|row| row.len() - row.trim_start_matches(' ').len()).min();
        lines.extend(rows.iter().map(|row| format!("  {}", &row[indent.unwrap_or(0)..])));
        lines
    }
}
