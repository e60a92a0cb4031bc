//! The game in a terminal. It sends orders, reads events and looks at the world; no rule lives here.

mod activity;
mod canvas;
mod hud;
mod keys;
mod log;
mod overlay;
mod play;
mod session;
#[cfg(test)]
mod snapshots;
mod terminal;
mod theme;
mod widget;

use std::io;

use canvas::Canvas;
use play::{Flow, Play};
use terminal::{Input, Terminal};

use crate::game::Game;

#[derive(Debug, thiserror::Error)]
pub enum UiError {
    #[error(
        "error: playing needs a terminal. To run commands without one, use `designborne script`."
    )]
    NoTerminal,
    #[error("error: the terminal failed: {0}")]
    Terminal(#[from] io::Error),
}

/// Plays until the player quits, or the terminal goes away.
pub fn play(game: Game) -> Result<(), UiError> {
    let mut terminal = Terminal::open()?;
    let mut play = Play::new(game);
    loop {
        terminal.draw(|canvas| draw(&mut play, canvas))?;
        match terminal.next_input() {
            Input::Key(_) if terminal.is_too_small() => {}
            Input::Key(key) if play.press(key) == Flow::Quit => return Ok(()),
            Input::Key(_) | Input::Resize => {}
            Input::Stop => terminal.stop_and_resume()?,
            Input::Quit => return Ok(()),
        }
    }
}

fn draw(play: &mut Play, canvas: &mut Canvas<'_>) {
    if canvas.is_too_small() {
        canvas.ask_for_room();
    } else {
        play.draw(canvas);
    }
}
