//! Follows `docs/authoring.md` as a reader would. A code block's label says what to do with it.
#![cfg(unix)]

use std::fs;
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::adventures::zips::zipped;
use crate::terminal::pty::{Pty, designborne};

const GUIDE: &str = include_str!("../../docs/authoring.md");

struct Reader {
    folder: TempDir,
    /// The game that the guide last started. It runs until the next command.
    game: Option<Pty>,
    /// The exit status of the last command. It goes back to 0 once the guide has shown it.
    status: i32,
}

impl Reader {
    fn follow(&mut self, label: &str, body: &str) {
        match (label, label.split_once(" file=")) {
            (_, Some((_, name))) => {
                let path = self.folder.path().join(name);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, body).unwrap();
            }
            ("console", _) => {
                for exchange in format!("\n{body}").split("\n$ ").skip(1) {
                    let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
                    let printed = self.enter(command);
                    assert_eq!(abridged(&printed, shown), shown.trim_end(), "{command}");
                }
                assert_eq!(self.status, 0, "the guide hides a failure in:\n{body}");
            }
            ("text screen", _) => {
                for line in body.lines() {
                    self.game().sees(line);
                }
            }
            ("text typed", _) => {
                self.game().send("`").sees("Console").send(&body.replace('\n', "\r"));
            }
            _ => panic!("a block labelled {label:?} would go untested"),
        }
    }

    fn game(&mut self) -> &mut Pty {
        self.game.as_mut().expect("no game is running")
    }

    /// Returns what the command prints.
    fn enter(&mut self, command: &str) -> String {
        self.game = None;
        match &command.split_whitespace().collect::<Vec<_>>()[..] {
            ["echo", "$?"] => std::mem::take(&mut self.status).to_string(),
            ["zip", "-qr", zip, folder] => {
                let root = self.folder.path();
                let files =
                    WalkDir::new(root.join(folder)).into_iter().map(|it| it.unwrap().into_path());
                let named = files.filter(|path| path.is_file()).map(|path| {
                    (
                        path.strip_prefix(root).unwrap().display().to_string(),
                        fs::read(&path).unwrap(),
                    )
                });
                fs::write(root.join(zip), zipped(named)).unwrap();
                String::new()
            }
            ["designborne", args @ ..] if args.first() == Some(&"play") => {
                self.game = Some(Pty::spawn(designborne(self.folder.path(), args)));
                self.game().sees("150/150");
                String::new()
            }
            ["designborne", args @ ..] => {
                let output = Command::new(env!("CARGO_BIN_EXE_designborne"))
                    .args(args)
                    .current_dir(&self.folder)
                    .env("DESIGNBORNE_HOME", self.folder.path())
                    .output()
                    .unwrap();
                self.status = output.status.code().unwrap();
                String::from_utf8([output.stderr, output.stdout].concat()).unwrap()
            }
            _ => panic!("`{command}` would go untested"),
        }
    }
}

/// Cuts short each printed line that the guide ends with `…`.
fn abridged(printed: &str, shown: &str) -> String {
    let mut shown = shown.lines();
    let lines = printed.lines().map(|line| {
        let is_cut = |it: &&str| it.strip_suffix('…').is_some_and(|start| line.starts_with(start));
        shown.next().filter(is_cut).unwrap_or(line)
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn every_step_of_the_authors_guide_does_what_it_shows() {
    let mut reader = Reader { folder: TempDir::new().unwrap(), game: None, status: 0 };
    for block in GUIDE.split("```").skip(1).step_by(2) {
        let (label, body) = block.split_once('\n').unwrap();
        reader.follow(label, body);
    }
    assert!(reader.folder.path().join("original/maps").is_dir(), "the last step was not reached");
}
