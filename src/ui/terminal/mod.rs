//! The terminal itself: taking it over, reading it, writing to it and giving it back.

mod ascii;
#[cfg(windows)]
pub mod closing;
mod colour;
pub mod depth;
mod input;
pub mod input_flush;
mod modes;
mod painter;
mod profile;
mod watch;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use depth::Depth;
use input::{Inbox, Listener};
pub use input::{Input, discard_typed};
use input_flush::InputFlush;
use modes::Modes;
use painter::Painter;
pub use profile::Profile;
use ratatui::layout::Rect;

use super::canvas::{self, Canvas};
use super::keys::{Key, KeyCode};
use super::settings::{Colours, Settings};
use crate::ui::buffer::Buffer;

/// More than this is left blank, so that a wild size cannot exhaust memory.
const MAX_SIDE: u16 = 1000;
/// So that input without end cannot keep the screen from being drawn.
const MAX_READS_A_FRAME: usize = 1024;

pub struct Terminal {
    modes: Modes,
    listener: Listener,
    inbox: Inbox,
    painter: Painter,
    frame: Buffer,
    /// What the terminal says of itself.
    depth: Depth,
}

impl Terminal {
    pub fn is_present() -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// Changes to files in the `watched` folders come as input.
    pub fn open(watched: &[PathBuf]) -> io::Result<Self> {
        // Signals are caught first, so that none can leave the terminal raw.
        let mut listener = Listener::new()?;
        if !watched.is_empty() {
            // Without a watcher the game still plays, and only reloading is lost.
            _ = listener.doorbell().and_then(|ring| watch::watch(watched, ring));
        }
        let mut terminal = Self {
            modes: Modes::enter()?,
            listener,
            inbox: Inbox::default(),
            painter: Painter::new(),
            frame: Buffer::default(),
            depth: Profile::detect().depth,
        };
        terminal.measure();
        Ok(terminal)
    }

    fn measure(&mut self) {
        let size =
            crossterm::terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
        let (width, height) = size.unwrap_or((canvas::MIN_WIDTH, canvas::MIN_HEIGHT));
        self.frame = Buffer::empty(Rect::new(0, 0, width.min(MAX_SIDE), height.min(MAX_SIDE)));
        self.painter.forget();
    }

    pub fn is_too_small(&self) -> bool {
        canvas::is_too_small(self.frame.area)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas<'_>)) -> io::Result<()> {
        let mut canvas = Canvas::new(&mut self.frame);
        canvas.depth = self.painter.depth();
        draw(&mut canvas);
        let cursor = canvas.cursor;
        let mut out = io::stdout().lock();
        out.write_all(self.painter.paint(&mut self.frame, cursor))?;
        out.flush()
    }

    pub fn configure(&mut self, settings: &Settings) {
        let depth = match settings.colours {
            Colours::Auto => self.depth,
            Colours::True => Depth::TrueColour,
            Colours::Palette256 => Depth::Palette256,
            Colours::Palette16 => Depth::Palette16,
            Colours::None => Depth::None,
        };
        self.modes.report_mouse(settings.mouse);
        self.painter.configure(depth, settings.ascii);
    }

    /// Sleeps until something happens. `None` if the `delay` passes first.
    pub fn next_input(&mut self, delay: Option<Duration>) -> Option<Input> {
        let deadline = delay.map(|delay| Instant::now() + delay);
        loop {
            if let Some(input) = self.inbox.pop() {
                if input == Input::Resize {
                    self.measure();
                }
                return Some(input);
            }
            let patience = deadline.map(|it| it.saturating_duration_since(Instant::now()));
            if !self.listener.listen(patience, &mut self.inbox) && patience == Some(Duration::ZERO)
            {
                return None;
            }
        }
    }

    /// Drops the keys that were pressed before the player could see this. To be called before it
    /// is drawn, so that no answer to it is lost.
    pub fn input_flush(&mut self, input_flush: InputFlush, settings: &Settings) {
        for _ in 0..MAX_READS_A_FRAME {
            if self.inbox.is_closed()
                || !self.listener.listen(Some(Duration::ZERO), &mut self.inbox)
            {
                break;
            }
        }
        self.inbox.input_flush(input_flush, Instant::now(), |key| settings.keys.interpret(key));
    }

    /// Has Esc come next, and then `key`.
    pub fn put_back_after_escape(&mut self, key: Key) {
        self.inbox.put_back(Input::Key(key));
        self.inbox.put_back(Input::Key(KeyCode::Esc.into()));
    }

    /// Hands the terminal back to the shell until the process is continued.
    /// Returns `false`, and leaves the terminal alone, if it was continued only to be ended.
    pub fn stop_and_resume(&mut self) -> io::Result<bool> {
        self.modes.leave();
        let goes_on = self.listener.stop_job();
        if goes_on {
            self.take_again()?;
        }
        Ok(goes_on)
    }

    /// While the process was stopped, the shell may have changed every mode and the whole screen.
    pub fn take_again(&mut self) -> io::Result<()> {
        self.modes.enter_again()?;
        self.measure();
        Ok(())
    }
}
