//! Raw mode and the alternate screen, which are undone however the program ends.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, event, queue};

static IS_ENTERED: AtomicBool = AtomicBool::new(false);

pub struct Modes(());

impl Modes {
    pub fn enter() -> io::Result<Self> {
        static PANIC_HOOK: Once = Once::new();
        PANIC_HOOK.call_once(|| {
            // The terminal comes back first, or the message would be lost with the alternate screen.
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                leave();
                report(panic);
            }));
        });
        let modes = Self(());
        enter()?;
        Ok(modes)
    }

    pub fn while_left(&mut self, work: impl FnOnce()) -> io::Result<()> {
        leave();
        work();
        enter()
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_ENTERED.store(true, Ordering::SeqCst);
    queue!(io::stdout(), EnterAlternateScreen, DisableLineWrap)?;
    // Old Windows consoles have no bracketed paste, and play on without it.
    _ = queue!(io::stdout(), event::EnableBracketedPaste);
    Ok(())
}

/// Errors are ignored: the terminal may be gone, and each step is worth trying regardless.
fn leave() {
    if IS_ENTERED.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        _ = queue!(out, event::DisableBracketedPaste);
        _ = queue!(
            out,
            SetAttribute(Attribute::Reset),
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
        _ = out.flush();
        _ = terminal::disable_raw_mode();
    }
}
