//! What `--debug` adds to a game: rolls in the messages, and everything in a log file.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use crate::engine::behaviour;
use crate::engine::game::Game;
use crate::save::SaveManager;

pub struct Debugger {
    file: Option<BufWriter<File>>,
    /// Says where the log is, or why there is none.
    pub greeting: String,
}

impl Debugger {
    pub fn new(saves: &mut SaveManager) -> Self {
        let open =
            |path| io::Result::Ok((File::options().append(true).create(true).open(&path)?, path));
        let (file, log) = match saves.debug_log().and_then(open) {
            Ok((file, path)) => {
                (Some(BufWriter::new(file)), format!("The log is {}", path.display()))
            }
            Err(error) => (None, format!("There is no log: {error}")),
        };
        Self { file, greeting: format!("Debugging: ` opens the console. {log}") }
    }

    /// A log that cannot be written is given up.
    pub fn write(&mut self, line: impl std::fmt::Display) {
        self.file.take_if(|file| writeln!(file, "{line}").is_err());
    }

    /// Logs the rolls and decisions since the last call. Returns the rolls, in words.
    pub fn review(&mut self, game: &mut Game) -> Vec<String> {
        let rolls: Vec<String> = game.take_rolls().iter().map(ToString::to_string).collect();
        for roll in &rolls {
            self.write(format_args!("  roll: {roll}"));
        }
        let view = game.view();
        for actor in view.world.map.actors.iter().filter(|actor| actor.is_hostile()) {
            self.write(format_args!(
                "  {} at {}: {}",
                actor.kind,
                actor.pos,
                behaviour::last_decision(actor, view)
            ));
        }
        self.file.take_if(|file| file.flush().is_err());
        rolls
    }
}
