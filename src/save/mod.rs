//! Saves and recordings, and the folders that they live in.

mod atomic;
mod history;
mod home;
mod recorder;
mod snapshot;

pub use history::close_the_book;
pub use home::{Home, Listing, Shelf, Slot};
pub use recorder::{Beginning, Recorder};
pub use snapshot::{Label, Save};
