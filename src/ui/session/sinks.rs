//! Everything that receives events: the log, the recording, sound, animation and the rest.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::debug::Debugger;
use super::log::{Log, Topic};
use crate::audio::Heard;
use crate::content::{CreatureId, ItemId};
use crate::engine::action::Command;
use crate::engine::game::Game;
use crate::engine::world::{
    Event, EventKind, FightNotice, ItemNotice, Message, Notice, RunNotice, Tone,
};
use crate::save::SaveManager;
use crate::text::fight::recap::Wounds;
use crate::text::fight::spoils::Spoils;
use crate::text::run::story::LastTurns;
use crate::tools::script::{History, Observer};
use crate::ui::animation::Witness;
use crate::ui::headless;

#[derive(Default)]
pub struct EventSinks {
    pub log: Log,
    /// Events that call for a screen of their own, and have not had it yet.
    pub news: VecDeque<Event>,
    /// While a battle plays itself, its messages wait here instead of going to the log.
    pub held_back: Option<Vec<Message>>,
    pub wounds: Wounds,
    pub last_turns: LastTurns,
    pub heard: Heard,
    pub spoils: Spoils,
    /// The blows and healings since the battle screen last had a key.
    pub blows: Vec<EventKind>,
    pub witness: Witness,
    /// Where the summary of a finished game was written.
    pub summary: Option<PathBuf>,
    /// A replay has none.
    pub saves: Option<SaveManager>,
    pub debugger: Option<Debugger>,
    /// The item that is money, in the game of the last command.
    currency: Option<ItemId>,
    /// What kind of creature the player is.
    pub player: Option<CreatureId>,
}

impl EventSinks {
    /// The HP that an event cost the player, if it harmed them in any way.
    fn harm_to_player(&self, event: &EventKind, tone: Tone) -> Option<u32> {
        let (victim, hp) = match *event {
            _ if tone != Tone::Harm => return None,
            EventKind::Attack { target, damage, .. } => (target, damage),
            EventKind::Status { who, .. } => (who, 0),
            EventKind::Death { kind, .. } => (kind, u32::MAX),
            EventKind::Notice(Notice::Fight(ref notice)) => match *notice {
                FightNotice::HurtByGround { who, hp, .. } => (who, hp),
                FightNotice::LostAction(who) => (who, 0),
                FightNotice::Stole { .. } | FightNotice::PlayerDown => return Some(0),
                _ => return None,
            },
            _ => return None,
        };
        (Some(victim) == self.player).then_some(hp)
    }

    /// One pile is left, stood on, taken and put in the wallet, and the log keeps only the latest.
    fn log_event(&mut self, event: &EventKind, message: Message) {
        let topic = match *event {
            EventKind::Weather { .. } => Topic::Weather,
            EventKind::Spawn { .. } => Topic::Sighting,
            EventKind::Loot { item, amount, .. } => Topic::Loot(item, amount),
            EventKind::Take { item, amount, .. } => Topic::Taken(item, amount),
            EventKind::Use { item, stack, by: None } => Topic::Taken(item, stack.count),
            EventKind::Drink { .. } => Topic::Drink,
            EventKind::Notice(Notice::Item(ItemNotice::Underfoot(_))) => Topic::Underfoot,
            EventKind::Use { item, stack, .. } if Some(item) == self.currency => {
                self.log.retract(Topic::Taken(item, stack.count));
                return self.log.push(message);
            }
            _ => return self.log.push(message),
        };
        self.log.push_about(topic, message);
    }

    /// Writes to the debug log, if there is one.
    pub fn debug(&mut self, line: impl std::fmt::Display) {
        if let Some(debugger) = &mut self.debugger {
            debugger.write(line);
        }
    }
}

impl Observer for EventSinks {
    fn before_command(&mut self, command: Command, game: &Game) {
        self.currency = Some(game.view().content.rules.currency);
        self.player = Some(game.view().world.player().kind);
        self.log.forget_harms();
        self.witness.before_command(game.view());
        if let Some(saves) = &mut self.saves {
            saves.note(command, game);
        }
        self.debug(format_args!("turn {}: {command}", game.turn()));
    }

    fn event(&mut self, event: Event) {
        if let Some(debugger) = &mut self.debugger {
            debugger.write(format_args!("  {}", event.to_json()));
        }
        if let Some(message) = &event.message
            && let Some(hp) = self.harm_to_player(&event.what, message.tone)
        {
            self.log.note_harm(message, hp);
        }
        match (&event.what, &event.message) {
            // These have a screen of their own, and would flood the log.
            (
                EventKind::Scene { .. }
                | EventKind::Choice { .. }
                | EventKind::Offer { .. }
                | EventKind::Notice(Notice::Run(RunNotice::Offers(_))),
                _,
            ) => {}
            (EventKind::Look { text }, _) => {
                self.log.push(Message { text: text.replace('\n', " "), tone: Tone::Plain })
            }
            (EventKind::Actions { commands }, _) => {
                self.log.push(Message { text: commands.join(", "), tone: Tone::Plain })
            }
            (_, Some(message)) => match &mut self.held_back {
                Some(held) if self.spoils.outcome.is_none() && message.tone != Tone::Story => {
                    held.push(message.clone());
                }
                _ => self.log_event(&event.what, message.clone()),
            },
            (_, None) => {}
        }
        self.wounds.note(&event);
        self.last_turns.note(&event);
        self.heard.note(&event);
        self.spoils.note(&event);
        self.witness.note(&event);
        if matches!(event.what, EventKind::Attack { .. } | EventKind::Heal { .. }) {
            self.blows.push(event.what.clone());
        }
        let is_news = match event.what {
            EventKind::Death { is_player, .. } => is_player,
            EventKind::Respawn { .. }
            | EventKind::Won
            | EventKind::Lost
            | EventKind::Say { .. }
            | EventKind::Scene { .. }
            | EventKind::Shrine { .. }
            | EventKind::Notice(Notice::Run(RunNotice::Offers(_)))
            | EventKind::Rest => true,
            _ => false,
        };
        if is_news {
            self.news.push_back(event);
        }
    }

    fn screen(&self, game: &Game, history: &History) -> String {
        headless::screen(game, history)
    }

    fn state(&mut self, game: &Game) {
        let text =
            format!("Seed {}, turn {}, hash {}.", game.view().world.seed, game.turn(), game.hash());
        self.log.push(Message { text, tone: Tone::Plain });
    }
}
