//! Nothing is lost: to a reload, an edit, a damaged file or a crash.

pub mod damage;
mod edits;
mod formats;
#[cfg(unix)]
mod mishaps;
pub mod sameness;
