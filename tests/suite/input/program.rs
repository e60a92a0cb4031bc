//! Runs the real program in a folder of its own.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Folder(TempDir);

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    pub fn path(&self) -> &std::path::Path {
        self.0.path()
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_designborne"));
        command.current_dir(&self.0).env("DESIGNBORNE_HOME", self.0.path().join("home"));
        command.args(args.split_whitespace());
        command
    }

    pub fn run(&self, args: &str, input: &str) -> Outcome {
        let mut command = assert_cmd::Command::from_std(self.command(args));
        let output = command.write_stdin(input).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Outcome { status: output.status.code().unwrap(), out, err }
    }

    /// The JSON lines of a script that must succeed.
    #[track_caller]
    pub fn events(&self, flags: &str, script: &str) -> Vec<Value> {
        let outcome = self.run(&format!("script - --json {flags}"), script);
        assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
        outcome.json()
    }

    #[track_caller]
    pub fn last_state(&self, flags: &str, script: &str) -> Value {
        self.events(flags, script).pop().unwrap()
    }

    pub fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

impl Outcome {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
