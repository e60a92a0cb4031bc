//! Lines in and lines out. The end of input, a signal and a closed pipe all end the talk alike.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use crate::content::printable;
use crate::ui::terminal::{self, Profile};

/// No command is nearly this long. The rest of such a line is dropped.
const LONGEST_LINE: u64 = 1000;

pub struct Console {
    /// `None` ends the input.
    lines: Receiver<Option<String>>,
    is_open: bool,
    is_ascii: bool,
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
            thread::Builder::new()
                .spawn(move || signals.forever().for_each(|_| _ = sender.send(None)))?;
        }
        #[cfg(windows)]
        {
            let sender = sender.clone();
            terminal::closing::on_close(move || _ = sender.send(None))?;
        }
        thread::Builder::new().spawn(move || read_lines(&sender))?;
        Ok(Self { lines, is_open: true, is_ascii: wants_ascii || needs_ascii })
    }

    pub fn say(&mut self, line: impl Display) {
        let mut line = printable(&line.to_string());
        if self.is_ascii {
            line = deunicode::deunicode_with_tofu(&line, "?");
        }
        self.is_open &= writeln!(io::stdout(), "{line}").is_ok();
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) {
        lines.into_iter().for_each(|line| self.say(line));
    }

    /// The next line, trimmed.
    pub fn ask(&mut self) -> Option<String> {
        if self.is_open && io::stdin().is_terminal() {
            self.is_open = write!(io::stdout(), "> ").and_then(|()| io::stdout().flush()).is_ok();
        }
        let line = self.is_open.then(|| self.lines.recv().ok().flatten()).flatten();
        self.is_open &= line.is_some();
        line
    }
}

fn read_lines(sender: &SyncSender<Option<String>>) {
    let mut input = io::stdin().lock();
    loop {
        let mut bytes = Vec::new();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).unwrap_or(0);
        if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            _ = input.skip_until(b'\n');
        }
        let text = String::from_utf8_lossy(&bytes);
        let line = (length > 0).then(|| text.trim_start_matches('\u{feff}').trim().to_owned());
        if sender.send(line).is_err() || length == 0 {
            return;
        }
    }
}
