//! Saves and recordings, and the folders that they live in.

mod atomic;
mod history;
mod home;
mod keeper;
mod recorder;
mod snapshot;

pub use atomic::{survive_size_limit, write as write_atomically};
pub use home::{Home, LONGEST_SAVE_NAME, Listing, Shelf};
pub use keeper::Keeper;
pub use recorder::{Beginning, Recorder};
pub use snapshot::{Label, Save};
