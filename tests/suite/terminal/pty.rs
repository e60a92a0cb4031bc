//! Runs the program in a pseudo-terminal, and reads its screen as a terminal would.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only there to fail a test that would otherwise hang.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub parser: vt100::Parser,
    /// Every byte that the parser has been given.
    pub transcript: Vec<u8>,
    /// The line settings from before the program ran.
    settings_found: String,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

fn nonzero(cells: u16) -> std::num::NonZeroU16 {
    cells.try_into().unwrap()
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn line_settings(terminal: &dyn MasterPty) -> String {
    format!("{:?}", terminal.get_termios().unwrap())
}

/// The program with these arguments, which keeps its files in `home`.
pub fn designborne(home: &std::path::Path, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_designborne"));
    command.args(args);
    command.cwd(home);
    command.env("DESIGNBORNE_HOME", home);
    command.env("DESIGNBORNE_NO_SOUND", "1");
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    for name in ["NO_COLOR", "COLORTERM", "LC_ALL", "LC_CTYPE", "STY", "TMUX"] {
        command.env_remove(name);
    }
    // So that what a screen shows does not depend on when it is read.
    command.env("DESIGNBORNE_NO_ANIMATION", "1");
    command
}

impl Pty {
    /// At 80×24.
    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let settings_found = line_settings(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            child,
            master: pair.master,
            parser: vt100::Parser::new(nonzero(24), nonzero(80), 0),
            transcript: Vec::new(),
            settings_found,
            keyboard,
            output,
        }
    }

    fn show(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        self.transcript.extend(bytes);
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits until the program has taken the terminal over.
    #[track_caller]
    pub fn started(&mut self) -> &mut Self {
        self.until("a first screen", |it| it.alternate_screen() && !it.contents().trim().is_empty())
    }

    /// Waits for a row of a menu, and presses the letter that stands before it.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        let screen = self.sees(label).parser.screen().contents();
        let (before, _) = screen.split_once(label).unwrap();
        let letter = before.chars().rfind(char::is_ascii_alphanumeric).unwrap();
        self.send(&letter.to_string())
    }

    pub fn pid(&self) -> rustix::process::Pid {
        rustix::process::Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    pub fn signal(&mut self, signal: rustix::process::Signal) -> &mut Self {
        rustix::process::kill_process(self.pid(), signal).unwrap();
        self
    }

    /// Presses Ctrl-C, which is read after every key sent before it.
    #[track_caller]
    pub fn interrupt(&mut self) {
        assert_eq!(self.send("\x03").exit_code(), 0, "{}", self.parser.screen().contents());
    }

    pub fn has_line_settings_as_found(&self) -> bool {
        line_settings(&*self.master) == self.settings_found
    }

    #[track_caller]
    pub fn assert_as_found(&self) {
        let screen = self.parser.screen();
        let fresh = vt100::Parser::new(nonzero(24), nonzero(80), 0);
        assert!(self.has_line_settings_as_found());
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.input_mode_formatted(), fresh.screen().input_mode_formatted());
        assert_eq!(screen.attributes_formatted(), fresh.screen().attributes_formatted());
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(nonzero(rows), nonzero(cols));
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    /// Waits until the screen shows `text`.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.parser.screen()) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.show(&bytes),
                Err(_) => panic!("never saw {what:?} in:\n{}", self.parser.screen().contents()),
            }
        }
        self
    }

    /// Reads to the end of the output, and returns the exit status.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.show(&bytes),
                Err(RecvTimeoutError::Disconnected) => {
                    return self.child.wait().unwrap().exit_code();
                }
                Err(RecvTimeoutError::Timeout) => {
                    panic!("still running:\n{}", self.parser.screen().contents())
                }
            }
        }
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            _ = self.child.kill();
        }
    }
}
