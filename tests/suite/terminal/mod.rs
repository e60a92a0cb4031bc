//! The real program in a pseudo-terminal.
#![cfg(unix)]

mod playing;
pub mod pty;
