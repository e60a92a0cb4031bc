//! Keys, signals and the loss of the terminal, gathered into one stream.
//!
//! Each is watched on a thread of its own. When the terminal closes, crossterm's `read` spins and
//! never returns, so nothing else may depend on it.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

use crate::ui::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// The screen must be measured and drawn afresh.
    Resize,
    FilesChanged,
    /// Ctrl-Z.
    Stop,
    /// Ctrl-C, a signal to end, or the terminal is gone.
    Quit,
}

pub fn listen(sender: Sender<Input>) -> io::Result<()> {
    #[cfg(unix)]
    unix::watch(&sender)?;
    thread::Builder::new().spawn(move || read_keys(&sender))?;
    Ok(())
}

fn read_keys(sender: &Sender<Input>) {
    loop {
        let input = match event::read() {
            Ok(Event::Key(key)) if key.kind == KeyEventKind::Release => continue,
            Ok(Event::Key(key)) => match (key.code, key.modifiers == KeyModifiers::CONTROL) {
                (KeyCode::Char('c'), true) => Input::Quit,
                (KeyCode::Char('z'), true) => Input::Stop,
                (KeyCode::Char('l'), true) => Input::Resize,
                _ => Input::Key(key.into()),
            },
            Ok(Event::Resize(..)) => Input::Resize,
            Ok(_) => continue,
            Err(_) => Input::Quit,
        };
        if sender.send(input).is_err() || input == Input::Quit {
            return;
        }
    }
}

/// Stops the process as the shell expects of Ctrl-Z, and returns once it is continued.
pub fn stop_process() {
    #[cfg(unix)]
    {
        _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
    }
}

#[cfg(unix)]
mod unix {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    use super::Input;

    pub fn watch(sender: &Sender<Input>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let on_signal = sender.clone();
        thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                _ = on_signal.send(if signal == SIGTSTP { Input::Stop } else { Input::Quit });
            }
        })?;
        // No signal comes if the terminal closes while this is not its controlling process.
        let on_hang_up = sender.clone();
        thread::Builder::new().spawn(move || {
            let mut terminal = [PollFd::from_borrowed_fd(rustix::stdio::stdin(), PollFlags::HUP)];
            while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
            if terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                _ = on_hang_up.send(Input::Quit);
            }
        })?;
        Ok(())
    }
}
