//! Nothing is lost: to a reload, an edit, a damaged file or a crash.

mod continuing;
pub mod damage;
mod edits;
mod formats;
mod kills;
#[cfg(unix)]
pub mod mishaps;
mod runs;
pub mod sameness;
pub mod window;
