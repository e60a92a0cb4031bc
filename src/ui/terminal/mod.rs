//! The terminal itself: taking it over, reading it, writing to it and giving it back.

mod adapt;
mod ascii;
#[cfg(windows)]
pub mod closing;
mod colour;
mod input;
pub mod input_flush;
mod modes;
mod output;
mod profile;
mod watch;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use input::{Inbox, Listener};
use input_flush::InputFlush;
use modes::Modes;
use output::Output;
use ratatui::Frame;
use ratatui::layout::{Rect, Size};

use super::keys::{Key, KeyCode};
use super::settings::Settings;

pub use adapt::adapt;
pub use colour::Depth;
pub use input::{Input, discard_typed};
pub use modes::report_mouse;
pub use profile::Profile;

/// The smallest window that the game is played in.
pub const MIN_SIZE: Size = Size::new(80, 24);
/// More than this is left blank, so that a wild size cannot exhaust memory.
const MAX_SIDE: u16 = 1000;
/// Stops endless input from keeping the screen from being drawn.
const MAX_READS_PER_FRAME: usize = 1024;

pub struct Terminal {
    /// Gives the terminal back when it is dropped.
    _modes: Modes,
    listener: Listener,
    inbox: Inbox,
    output: Output,
}

impl Terminal {
    pub fn is_present() -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// Changes to the `watched` files and folders come as input.
    pub fn open(watched: &[PathBuf]) -> io::Result<Self> {
        // Signals are caught first, so that none can leave the terminal raw.
        let mut listener = Listener::new()?;
        if !watched.is_empty() {
            // Without a watcher the game still plays, and only reloading is lost.
            _ = listener.file_notifier().and_then(|notify| watch::watch(watched, notify));
        }
        let modes = Modes::enter()?;
        Ok(Self {
            _modes: modes,
            listener,
            inbox: Inbox::default(),
            output: Output::new(window())?,
        })
    }

    /// Measures the window again. The next frame is drawn whole.
    pub fn resize(&mut self) -> io::Result<()> {
        self.output = Output::new(window())?;
        Ok(())
    }

    pub fn is_too_small(&self) -> bool {
        is_too_small(self.output.area)
    }

    pub fn draw(&mut self, depth: Depth, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        let bytes = self.output.render(depth, draw)?;
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }

    /// Sleeps until something happens. `None` if the `delay` passes first.
    pub fn next_input(&mut self, delay: Option<Duration>) -> Option<Input> {
        let deadline = delay.map(|delay| Instant::now() + delay);
        loop {
            if let Some(input) = self.inbox.pop() {
                return Some(input);
            }
            let timeout = deadline.map(|it| it.saturating_duration_since(Instant::now()));
            if !self.listener.listen(timeout, &mut self.inbox) && timeout == Some(Duration::ZERO) {
                return None;
            }
        }
    }

    /// Drops the keys that were pressed before the player could see what happened. Call it before
    /// drawing, so that a key pressed in answer is not lost.
    pub fn flush_input(&mut self, reason: InputFlush, settings: &Settings) {
        for _ in 0..MAX_READS_PER_FRAME {
            if self.inbox.is_closed()
                || !self.listener.listen(Some(Duration::ZERO), &mut self.inbox)
            {
                break;
            }
        }
        self.inbox.flush(reason, Instant::now(), |key| settings.keys.interpret(key));
    }

    /// Makes Esc the next input, and `key` the one after.
    pub fn put_back_after_escape(&mut self, key: Key) {
        self.inbox.put_back(Input::Key(key));
        self.inbox.put_back(Input::Key(KeyCode::Esc.into()));
    }

    /// Hands the terminal back to the shell until the process is continued.
    /// Returns `false`, and leaves the terminal alone, if it was continued only to be ended.
    pub fn stop_and_resume(&mut self) -> io::Result<bool> {
        modes::leave();
        let goes_on = self.listener.stop_job();
        if goes_on {
            self.take_again()?;
        }
        Ok(goes_on)
    }

    /// While the process was stopped, the shell may have changed every mode and the whole screen.
    pub fn take_again(&mut self) -> io::Result<()> {
        modes::leave();
        modes::enter()?;
        self.resize()
    }
}

pub fn is_too_small(area: Rect) -> bool {
    area.width < MIN_SIZE.width || area.height < MIN_SIZE.height
}

/// A terminal that reports no size is taken to have the smallest.
fn window() -> Rect {
    let size = crossterm::terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
    let size = size.map_or(MIN_SIZE, Size::from);
    Rect::new(0, 0, size.width.min(MAX_SIDE), size.height.min(MAX_SIDE))
}
