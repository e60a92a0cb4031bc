//! Puts a growing file on the disk soon after each write, so that no key waits for the disk.

use std::fs::File;
use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::time::Duration;
use std::{io, thread};

/// About as much play as a power cut can take.
const DELAY: Duration = Duration::from_secs(2);

pub struct Syncer {
    requests: SyncSender<()>,
}

impl Syncer {
    /// Its thread ends when this is dropped, or when a sync fails.
    pub fn start(file: File) -> io::Result<Self> {
        let (requests, inbox) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            while inbox.recv().is_ok() {
                thread::sleep(DELAY);
                // This sync also answers a request that came during the wait.
                _ = inbox.try_recv();
                if file.sync_data().is_err() {
                    return;
                }
            }
        })?;
        Ok(Self { requests })
    }

    /// To be called after a write. It fails if an earlier sync did.
    pub fn request(&self) -> io::Result<()> {
        match self.requests.try_send(()) {
            Ok(()) | Err(TrySendError::Full(())) => Ok(()),
            Err(TrySendError::Disconnected(())) => Err(io::Error::other("the disk failed to sync")),
        }
    }
}
