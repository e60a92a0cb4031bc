//! The game in a terminal. It sends commands, reads events and looks at the world; no rule lives here.

mod animation;
mod app;
mod error;
mod frame;
pub mod headless;
mod keys;
mod launch;
mod next;
pub mod plain;
pub mod screens;
mod session;
mod settings;
mod sound;
mod terminal;
pub mod testing;
mod theme;
mod widgets;

use frame::Frame;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::time::Instant;

use app::App;
use keys::Key;
use sound::Sound;
use terminal::{Input, Profile, Terminal};

use crate::save::Home;

pub use error::UiError;
pub use launch::Launch;
pub use next::Next;

/// Runs until the player leaves or the terminal goes away. Returns anything left to tell them.
pub fn run(mut launch: Launch, first: Next) -> Result<Vec<String>, UiError> {
    if !Terminal::is_present() {
        // A mistake in a file is still the more useful thing to hear of.
        launch.world.build()?;
        return Err(UiError::NoTerminal);
    }
    let profile = Profile::detect();
    if profile.is_dumb {
        return match first {
            Next::Replay(_) => Err(UiError::DumbTerminal),
            _ => plain::run(launch, first),
        };
    }
    launch.ascii |= !profile.has_unicode;
    launch.no_mouse |= !profile.has_mouse;
    let watched = launch.watched.clone();
    let mut app = App::new(Home::find(), launch, first)?;
    app.detected_depth = profile.depth;
    guard(&mut app, |app| event_loop(app, &mut Terminal::open(&watched)?))?;
    Ok(app.parting_words)
}

/// Suspends the game however `work` ends, unless by a panic, when its state cannot be trusted.
fn guard(app: &mut App, work: impl FnOnce(&mut App) -> io::Result<()>) -> Result<(), UiError> {
    let Ok(outcome) = panic::catch_unwind(AssertUnwindSafe(|| work(app))) else {
        return Err(UiError::Crashed(app.note_crash()));
    };
    app.close();
    Ok(outcome?)
}

fn event_loop(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    let mut sound = Sound::default();
    let started = Instant::now();
    while !app.is_done() {
        app.log_sound_problems(&mut sound);
        if let Some(reason) = app.input_flush() {
            terminal.flush_input(reason, app.settings());
        }
        terminal::report_mouse(app.settings().mouse);
        terminal.draw(app.depth(), |frame| app.draw(frame))?;
        app.update_sound(&mut sound);
        app.idle();
        let input = terminal.next_input(app.delay());
        app.set_time(started.elapsed());
        match input {
            None => app.tick(),
            Some(Input::Key(key)) if !terminal.is_too_small() => press(app, terminal, key),
            Some(Input::Paste(text)) if !terminal.is_too_small() => app.paste(&text),
            Some(Input::Key(_) | Input::Paste(_)) => {}
            Some(Input::Resize) => terminal.resize()?,
            Some(Input::FilesChanged) => app.reload(),
            Some(Input::Stop) => {
                app.save();
                if !terminal.stop_and_resume()? {
                    app.close();
                }
            }
            Some(Input::Continued) => terminal.take_again()?,
            Some(Input::Interrupt) => app.interrupt(),
            Some(Input::Quit) => app.close(),
        }
    }
    Ok(())
}

/// A Unix terminal sends Alt with a key as Esc and then the key, and tmux joins the two when they
/// are pressed within half a second. So where the game has no use for Alt, they were two keys.
fn press(app: &mut App, terminal: &mut Terminal, key: Key) {
    match key.without_alt() {
        Some(bare) if cfg!(unix) && !app.has_use_for(key) => terminal.put_back_after_escape(bare),
        _ => app.press(key),
    }
}
