//! Lines in and lines out. The end of input, a signal and a closed pipe all end the game in the same way.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use crate::content::printable;
use crate::ui::terminal::{self, Profile};

/// No command is nearly this long. The rest of such a line is dropped.
const LONGEST_LINE: u64 = 1000;

pub struct Console {
    lines: Receiver<Input>,
    is_open: bool,
    is_ascii: bool,
    /// Whether Ctrl-C has ended the input for now.
    is_interrupted: bool,
}

enum Input {
    Line(String),
    /// Ctrl-C at a terminal, where the player can still be asked something.
    #[cfg(unix)]
    Interrupt,
    End,
}

impl Console {
    pub fn open(wants_ascii: bool) -> io::Result<Self> {
        // A program that reads the output gets UTF-8 in any locale.
        let needs_ascii = io::stdout().is_terminal() && !Profile::detect().has_unicode;
        if io::stdin().is_terminal() {
            terminal::discard_typed();
        }
        let (sender, lines) = mpsc::sync_channel(0);
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            let mut signals =
                signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
            let sender = sender.clone();
            let has_player = io::stdin().is_terminal();
            thread::Builder::new().spawn(move || {
                for signal in signals.forever() {
                    let is_key = signal == SIGINT && has_player;
                    _ = sender.send(if is_key { Input::Interrupt } else { Input::End });
                }
            })?;
        }
        #[cfg(windows)]
        {
            let sender = sender.clone();
            terminal::closing::on_close(move || _ = sender.send(Input::End))?;
        }
        thread::Builder::new().spawn(move || read_lines(&sender))?;
        Ok(Self {
            lines,
            is_open: true,
            is_ascii: wants_ascii || needs_ascii,
            is_interrupted: false,
        })
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Takes input again after Ctrl-C. Returns whether there can be any.
    pub fn reopen_after_interrupt(&mut self) -> bool {
        self.is_interrupted = false;
        self.is_open
    }

    pub fn say(&mut self, line: impl Display) {
        let mut line = printable(&line.to_string());
        if self.is_ascii {
            line = deunicode::deunicode_with_tofu(&line, "?");
        }
        self.is_open &= writeln!(io::stdout(), "{line}").is_ok();
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) {
        for line in lines {
            self.say(line);
        }
    }

    /// The next line, trimmed.
    pub fn ask(&mut self) -> Option<String> {
        if self.is_interrupted {
            return None;
        }
        if self.is_open && io::stdin().is_terminal() {
            self.is_open = write!(io::stdout(), "> ").and_then(|()| io::stdout().flush()).is_ok();
        }
        if !self.is_open {
            return None;
        }
        match self.lines.recv() {
            Ok(Input::Line(line)) => return Some(line),
            #[cfg(unix)]
            Ok(Input::Interrupt) => self.is_interrupted = true,
            Ok(Input::End) | Err(_) => self.is_open = false,
        }
        None
    }
}

fn read_lines(sender: &SyncSender<Input>) {
    let mut input = io::stdin().lock();
    loop {
        let mut bytes = Vec::new();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).unwrap_or(0);
        if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            _ = input.skip_until(b'\n');
        }
        let text = String::from_utf8_lossy(&bytes);
        let line = (length > 0).then(|| text.trim_start_matches('\u{feff}').trim().to_owned());
        if sender.send(line.map_or(Input::End, Input::Line)).is_err() || length == 0 {
            return;
        }
    }
}
