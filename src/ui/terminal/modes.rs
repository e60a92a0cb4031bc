//! Raw mode and the alternate screen, which are undone however the program ends.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, event, queue};

static IS_ENTERED: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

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
}

impl Drop for Modes {
    fn drop(&mut self) {
        leave();
    }
}

pub fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_ENTERED.store(true, Ordering::SeqCst);
    super::discard_typed();
    queue!(io::stdout(), EnterAlternateScreen, DisableLineWrap)?;
    // Old Windows consoles have no bracketed paste, and play on without it.
    _ = queue!(io::stdout(), event::EnableBracketedPaste);
    Ok(())
}

/// Clicks, the wheel and drags. crossterm's own command would also wake the game at every plain
/// motion, so it is used only where there is no other way.
pub fn report_mouse(is_wanted: bool) {
    if HAS_MOUSE.swap(is_wanted, Ordering::SeqCst) != is_wanted {
        let mut out = io::stdout();
        _ = match (is_wanted, cfg!(unix)) {
            (true, true) => out.write_all(b"\x1b[?1000h\x1b[?1002h\x1b[?1006h"),
            (false, true) => out.write_all(b"\x1b[?1006l\x1b[?1002l\x1b[?1000l"),
            (true, false) => queue!(out, event::EnableMouseCapture),
            (false, false) => queue!(out, event::DisableMouseCapture),
        };
    }
}

/// Errors are ignored: the terminal may be gone, and each step is worth trying regardless.
pub fn leave() {
    if IS_ENTERED.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        report_mouse(false);
        _ = queue!(out, event::DisableBracketedPaste);
        _ = queue!(
            out,
            SetAttribute(Attribute::Reset),
            EnableLineWrap,
            // GNU screen and the Linux console may have no alternate screen. The prompt would
            // then come back in the middle of the map.
            Clear(ClearType::All),
            cursor::MoveTo(0, 0),
            LeaveAlternateScreen,
            cursor::Show
        );
        _ = out.flush();
        _ = terminal::disable_raw_mode();
    }
}
