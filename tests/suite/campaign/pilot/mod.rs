//! A player for tests. It reads the state, and sends the commands that anyone could.
//!
//! Each turn its needs propose commands, the most urgent first, and the first that the game accepts
//! is played. A refusal changes nothing, so a need may propose what it is not sure of.

mod advance;
mod loot;
mod lore;
mod memory;
mod prepare;
mod survive;
mod view;

use designborne::{Command, Game, ScriptError, State};
use memory::Memory;
use view::View;

/// Commands to try, the best first. None, if the need is met.
type Proposals = Vec<String>;
type Need = fn(&View, &mut Memory) -> Proposals;

const NEEDS: &[Need] = &[
    survive::heal,
    survive::fight_back,
    survive::rest,
    loot::recover_runes,
    prepare::make_use_of_pack,
    loot::gather,
    prepare::stock_up,
    advance::press_on,
];

/// A pilot that has sent this many commands is going in circles.
const MAX_COMMANDS: usize = 50_000;

pub struct Pilot {
    game: Game,
    view: View,
    memory: Memory,
    sent: Vec<Command>,
}

impl Pilot {
    pub fn new(game: Game) -> Self {
        Self { view: View(game.state()), game, memory: Memory::default(), sent: Vec::new() }
    }

    /// The state in which `is_done` first held, or where the pilot got stuck.
    pub fn play_until(&mut self, is_done: impl Fn(&State) -> bool) -> Result<State, String> {
        while !is_done(&self.view) {
            if self.sent.len() >= MAX_COMMANDS || !self.take_turn() {
                return Err(format!("the pilot is stuck: {:?}", *self.view));
            }
        }
        Ok(self.view.0.clone())
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// All that was sent, one plain command a line.
    pub fn script(&self) -> String {
        self.sent.iter().map(|command| format!("{command}\n")).collect()
    }

    /// Whether the game accepted the command.
    pub fn send(&mut self, command: &str) -> bool {
        let transcript = match self.game.run(command) {
            Ok(transcript) => transcript,
            Err(ScriptError::Stopped(_)) => return false,
            Err(error) => panic!("{error}"),
        };
        let before = std::mem::replace(&mut self.view, View(self.game.state()));
        self.memory.learn(&before, &transcript.events, &self.view);
        self.sent.extend(transcript.commands);
        true
    }

    fn take_turn(&mut self) -> bool {
        let has_acted = NEEDS.iter().any(|need| {
            need(&self.view, &mut self.memory).iter().any(|command| self.send(command))
        });
        has_acted || self.send("wait")
    }
}
