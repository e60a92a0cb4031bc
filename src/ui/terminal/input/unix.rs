//! Input on Unix: one `poll` for the terminal, signals and the file watcher, with no thread.

use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use crossterm::event::Event;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::termios::{QueueSelector, tcflush, tcgetpgrp};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::decode::Decoder;
use super::{Inbox, Input};

/// How long a job that is continued in the background waits for a signal to end.
const LATEST_SIGNAL: Duration = Duration::from_secs(5);

pub struct Listener {
    signals: SignalDelivery<UnixStream, SignalOnly>,
    /// Readable once files have changed.
    file_changes: Option<UnixStream>,
    decoder: Decoder,
    last_read: Instant,
}

impl Listener {
    pub fn new() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        let caught = [SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH];
        let signals = SignalDelivery::with_pipe(read, write, SignalOnly, caught)?;
        Ok(Self {
            signals,
            file_changes: None,
            decoder: Decoder::default(),
            last_read: Instant::now(),
        })
    }

    /// What another thread calls to say that files have changed.
    pub fn file_notifier(&mut self) -> io::Result<impl Fn() + Send + use<>> {
        let (file_changes, sender) = UnixStream::pair()?;
        self.file_changes = Some(file_changes);
        Ok(move || _ = (&sender).write(&[0]))
    }

    /// Waits up to `timeout`, or for ever. Returns whether anything came.
    pub fn listen(&mut self, timeout: Option<Duration>, inbox: &mut Inbox) -> bool {
        let unfinished = self.decoder.timeout();
        let left = unfinished.map(|it| it.saturating_sub(self.last_read.elapsed()));
        let timeout = timeout.into_iter().chain(left).min();
        let [typed, signalled, files_changed] = match self.poll(timeout) {
            Ok(ready) => ready,
            Err(Errno::INTR) => return true,
            Err(_) => [true, false, false],
        };
        if signalled {
            for signal in self.signals.pending() {
                inbox.push(match signal {
                    SIGWINCH => Input::Resize,
                    SIGTSTP => Input::Stop,
                    SIGCONT => Input::Continued,
                    _ => Input::Quit,
                });
            }
        }
        if files_changed {
            // Once the watcher is gone, its end would be readable for ever.
            self.file_changes
                .take_if(|file_changes| !matches!(file_changes.read(&mut [0; 64]), Ok(1..)));
            inbox.push(Input::FilesChanged);
        }
        if typed {
            self.read(inbox);
        } else if unfinished.is_some_and(|it| self.last_read.elapsed() >= it) {
            push_all(inbox, self.decoder.give_up());
        }
        typed || signalled || files_changed
    }

    /// Stops the job as the shell expects of Ctrl-Z, and returns once it is continued.
    /// Returns `false` if a signal to end came meanwhile.
    pub fn stop_job(&mut self) -> bool {
        stop_process_group();
        self.decoder = Decoder::default();
        !self.is_told_to_end()
    }

    /// A shell's `kill` continues a stopped job in the background. Its signal may go to another
    /// thread and be noted late, and taking the terminal meanwhile would stop the job again.
    fn is_told_to_end(&mut self) -> bool {
        let ends = |signal: &i32| !matches!(*signal, SIGCONT | SIGTSTP | SIGWINCH);
        let deadline = Instant::now() + LATEST_SIGNAL;
        while self.signals.pending().filter(ends).count() == 0 {
            if !is_in_background() || Instant::now() > deadline {
                return false;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        true
    }

    /// Whether there is news from the terminal, of signals, and of files.
    fn poll(&self, timeout: Option<Duration>) -> Result<[bool; 3], Errno> {
        let signals = self.signals.get_read().as_fd();
        let file_changes = self.file_changes.as_ref().map_or(signals, AsFd::as_fd);
        let mut sources = [rustix::stdio::stdin(), signals, file_changes]
            .map(|source| PollFd::from_borrowed_fd(source, PollFlags::IN));
        let timeout = timeout.and_then(|it| Timespec::try_from(it).ok());
        poll(&mut sources[..2 + usize::from(self.file_changes.is_some())], timeout.as_ref())?;
        Ok(sources.map(|source| !source.revents().is_empty()))
    }

    fn read(&mut self, inbox: &mut Inbox) {
        let mut bytes = [0; 1024];
        match rustix::io::read(rustix::stdio::stdin(), &mut bytes[..]) {
            Ok(count @ 1..) => {
                self.last_read = Instant::now();
                push_all(inbox, self.decoder.decode(&bytes[..count]));
            }
            Err(Errno::INTR | Errno::AGAIN) => {}
            // No signal comes if the terminal closes while this is not its controlling process.
            Ok(0) | Err(_) => inbox.push(Input::Quit),
        }
    }
}

fn push_all(inbox: &mut Inbox, events: Vec<Event>) {
    for input in events.into_iter().filter_map(Input::of) {
        inbox.push(input);
    }
}

fn is_in_background() -> bool {
    tcgetpgrp(rustix::stdio::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Forgets the keys that were typed before the game could be seen.
pub fn discard_typed() {
    _ = tcflush(rustix::stdio::stdin(), QueueSelector::IFlush);
}

/// The whole group is stopped, or the shell would go on waiting for a script that started the game.
///
/// The signal must be SIGTSTP with its default action. The system then drops it where no shell
/// could continue the job, whereas SIGSTOP would freeze the game for good.
fn stop_process_group() {
    // SAFETY: a `sigaction` of all zeroes is valid, both pointers outlive the calls, and the only
    // handler that is installed is the one that was there before.
    unsafe {
        let mut default: libc::sigaction = std::mem::zeroed();
        let mut ours: libc::sigaction = std::mem::zeroed();
        default.sa_sigaction = libc::SIG_DFL;
        if libc::sigaction(SIGTSTP, &default, &mut ours) == 0 {
            _ = kill_current_process_group(Signal::TSTP);
            libc::sigaction(SIGTSTP, &ours, std::ptr::null_mut());
        }
    }
}
