//! The real program in a pseudo-terminal.
#![cfg(unix)]

mod desk;
mod environment;
mod install;
mod jobs;
mod keeping;
mod keys;
mod menus;
mod misreading;
mod motion;
mod playing;
pub mod pty;
mod restoring;
mod settings;
mod workshop;
