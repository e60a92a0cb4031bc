//! A `--plain` game that stays running while a test looks at its files, or kills it.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Stdio};

use crate::input::program::Folder;

pub struct Window {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Window {
    pub fn open(folder: &Folder, flags: &str) -> Self {
        let mut command = folder.command(&format!("--plain {flags}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self { child, output }
    }

    pub fn send(&mut self, lines: &str) -> &mut Self {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(format!("{lines}\n").as_bytes()).unwrap();
        self
    }

    /// Reads up to a line that holds `text`, and returns that line.
    #[track_caller]
    pub fn hears(&mut self, text: &str) -> String {
        let mut heard = String::new();
        loop {
            let start = heard.len();
            let length = self.output.read_line(&mut heard).unwrap();
            assert!(length > 0, "never heard {text:?} in:\n{heard}");
            if heard[start..].contains(text) {
                return heard.split_off(start);
            }
        }
    }

    /// Waits until these commands have been answered.
    #[track_caller]
    pub fn play(mut self, lines: &str) -> Self {
        self.send(lines).send("status").hears("Deaths: ");
        self
    }

    /// Kills the game with no warning, as `kill -9` does.
    pub fn kill(self) {
        drop(self);
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// All that a `--plain` game prints, from its start to the end of its input.
#[track_caller]
pub fn plain(folder: &Folder, flags: &str, input: &str) -> String {
    let outcome = folder.run(&format!("--plain {flags}"), input);
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    outcome.out
}

#[track_caller]
pub fn assert_says(out: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(out.contains(phrase), "no {phrase:?} in:\n{out}");
    }
}

/// A path in the folder of the only game.
#[track_caller]
pub fn game_file(folder: &Folder, name: &str) -> PathBuf {
    let games: Vec<_> = folder.path().join("home/games").read_dir().unwrap().flatten().collect();
    assert_eq!(games.len(), 1);
    games[0].path().join(name)
}
