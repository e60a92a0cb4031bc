//! Windows' counterpart of the signals that end a program: a console that closes, and Ctrl-Break.

use std::sync::OnceLock;
use std::{io, thread};

use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::core::BOOL;

static ASK_TO_END: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// `ask_to_end` is called on another thread. The program then has a few seconds to save and end.
pub fn on_close(ask_to_end: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    ASK_TO_END.get_or_init(|| Box::new(ask_to_end));
    // SAFETY: `handle` has the signature that Windows expects, and is safe on any thread.
    let is_set = unsafe { SetConsoleCtrlHandler(Some(handle), true.into()) } != 0;
    if is_set { Ok(()) } else { Err(io::Error::last_os_error()) }
}

extern "system" fn handle(event: u32) -> BOOL {
    if let Some(ask_to_end) = ASK_TO_END.get() {
        ask_to_end();
    }
    if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
        return true.into();
    }
    // After any other event, Windows kills the process as soon as this returns.
    loop {
        thread::park();
    }
}
