//! A folder to play in by keys, whose files are then read back through `script`.

use std::fs;
use std::path::{Path, PathBuf};

use portable_pty::CommandBuilder;
use serde_json::Value;

use super::pty::{Pty, designborne};
use crate::input::program::Folder;

/// A bare escape byte would join the key after it, as Alt.
pub const ESC: &str = "\x1b[27u";
pub const YARD: &str = "--map yard.map --seed 1";

pub struct Desk(pub Folder);

impl Desk {
    /// With this as `yard.map`.
    pub fn new(map: &str) -> Self {
        Self(Folder::with(&[("yard.map", map)]))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, args: &str) -> CommandBuilder {
        let mut command = designborne(self.0.path(), &Vec::from_iter(args.split_whitespace()));
        command.env("DESIGNBORNE_HOME", self.path("home"));
        command
    }

    /// The program, started by a shell that runs `setup` first.
    pub fn command_after(&self, setup: &str, args: &str) -> CommandBuilder {
        let mut command = self.command(args);
        let shell = ["sh".into(), "-c".into(), format!("{setup}; exec \"$0\" \"$@\"").into()];
        command.get_argv_mut().splice(0..0, shell);
        command
    }

    #[track_caller]
    pub fn play(&self, args: &str) -> Pty {
        let mut pty = Pty::spawn(self.command(args));
        pty.started();
        pty
    }

    /// This file, from each game's folder that has it.
    pub fn files(&self, name: &str) -> Vec<PathBuf> {
        let games = fs::read_dir(self.path("home/games")).unwrap();
        games.map(|game| game.unwrap().path().join(name)).filter(|path| path.exists()).collect()
    }

    #[track_caller]
    pub fn file(&self, name: &str) -> PathBuf {
        let [only] = self.files(name).try_into().unwrap();
        only
    }

    #[track_caller]
    pub fn saved(&self, save: &Path) -> Value {
        let save = save.strip_prefix(self.0.path()).unwrap();
        self.0.last_state(&format!("--load {}", save.display()), "")
    }

    #[track_caller]
    pub fn suspended(&self) -> Value {
        self.saved(&self.file("suspended.ron"))
    }

    #[track_caller]
    pub fn replayed(&self, recording: &Path) -> Value {
        let recording = recording.strip_prefix(self.0.path()).unwrap();
        let outcome = self.0.run(&format!("script {} --json", recording.display()), "");
        assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
        outcome.json().pop().unwrap()
    }
}
