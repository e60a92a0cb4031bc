//! Input from the Windows console, which crossterm reads on a thread of its own.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use crossterm::event;

use super::{Inbox, Input};

pub struct Listener {
    sender: Sender<Input>,
    inputs: Receiver<Input>,
}

impl Listener {
    pub fn new() -> io::Result<Self> {
        let (sender, inputs) = mpsc::channel();
        let closing = sender.clone();
        crate::ui::terminal::closing::on_close(move || _ = closing.send(Input::Quit))?;
        // Before the thread starts, which would read them.
        discard_typed();
        let keys = sender.clone();
        thread::Builder::new().spawn(move || {
            while let Ok(event) = event::read() {
                if let Some(input) = Input::of(event) {
                    _ = keys.send(input);
                }
            }
            _ = keys.send(Input::Quit);
        })?;
        Ok(Self { sender, inputs })
    }

    /// What another thread calls to say that files have changed.
    pub fn file_notifier(&mut self) -> io::Result<impl Fn() + Send + use<>> {
        let sender = self.sender.clone();
        Ok(move || _ = sender.send(Input::FilesChanged))
    }

    /// Waits up to `timeout`, or for ever. Returns whether anything came.
    pub fn listen(&mut self, timeout: Option<Duration>, inbox: &mut Inbox) -> bool {
        let input = match timeout {
            Some(timeout) => self.inputs.recv_timeout(timeout).ok(),
            None => Some(self.inputs.recv().unwrap_or(Input::Quit)),
        };
        input.map(|input| inbox.push(input)).is_some()
    }

    /// Windows has no job control, so the game goes straight on.
    pub fn stop_job(&mut self) -> bool {
        true
    }
}

/// Forgets the keys that were typed before the game could be seen.
pub fn discard_typed() {
    while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
}
