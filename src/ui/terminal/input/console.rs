//! Input from the Windows console, which crossterm reads on a thread of its own.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use super::{Inbox, Input};

pub struct Listener {
    sender: Sender<Input>,
    inputs: Receiver<Input>,
}

impl Listener {
    pub fn new() -> io::Result<Self> {
        let (sender, inputs) = mpsc::channel();
        let keys = sender.clone();
        thread::Builder::new().spawn(move || {
            while let Ok(event) = crossterm::event::read() {
                Input::of(event).into_iter().for_each(|input| _ = keys.send(input));
            }
            _ = keys.send(Input::Quit);
        })?;
        Ok(Self { sender, inputs })
    }

    /// What another thread calls to say that files have changed.
    pub fn doorbell(&mut self) -> io::Result<impl Fn() + Send + use<>> {
        let sender = self.sender.clone();
        Ok(move || _ = sender.send(Input::FilesChanged))
    }

    /// Waits up to `patience`, or for ever. Returns whether anything came.
    pub fn listen(&mut self, patience: Option<Duration>, inbox: &mut Inbox) -> bool {
        let input = match patience {
            Some(patience) => self.inputs.recv_timeout(patience).ok(),
            None => Some(self.inputs.recv().unwrap_or(Input::Quit)),
        };
        input.map(|input| inbox.push(input)).is_some()
    }
}

/// Windows has no job control.
pub fn stop_process() {}
