//! The terminal itself: taking it over, reading it, writing to it and giving it back.

mod colour;
mod input;
mod modes;
mod painter;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::Receiver;

use colour::Depth;
pub use input::Input;
use modes::Modes;
use painter::Painter;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::UiError;
use super::canvas::{self, Canvas};

/// More than this is left blank, so that a wild size cannot exhaust memory.
const MAX_SIDE: u16 = 1000;

pub struct Terminal {
    modes: Modes,
    inputs: Receiver<Input>,
    painter: Painter,
    frame: Buffer,
}

impl Terminal {
    pub fn open() -> Result<Self, UiError> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(UiError::NoTerminal);
        }
        // Signals are caught first, so that none can leave the terminal raw.
        let inputs = input::listen()?;
        let painter = Painter::new(Depth::detect());
        let mut terminal =
            Self { modes: Modes::enter()?, inputs, painter, frame: Buffer::default() };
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
        draw(&mut canvas);
        let cursor = canvas.cursor;
        let mut out = io::stdout().lock();
        out.write_all(self.painter.paint(&mut self.frame, cursor))?;
        out.flush()
    }

    /// Sleeps until something happens.
    pub fn next_input(&mut self) -> Input {
        let input = self.inputs.recv().unwrap_or(Input::Quit);
        if input == Input::Resize {
            self.measure();
        }
        input
    }

    /// Hands the terminal back to the shell until the process is continued.
    pub fn stop_and_resume(&mut self) -> io::Result<()> {
        self.modes.while_left(input::stop_process)?;
        self.measure();
        Ok(())
    }
}
