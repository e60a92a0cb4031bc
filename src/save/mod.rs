//! Saves and recordings, and the folders that they live in.

mod atomic;
mod daily;
mod history;
mod home;
mod migrate;
mod outputs;
mod recorded;
mod recorder;
mod saves;
mod scores;
mod snapshot;
mod syncer;
mod unread;

pub use atomic::{previous as backup_of, survive_size_limit, write as write_atomically};
pub use daily::daily_seed;
pub use home::{GameFolder, Home, LONGEST_SAVE_NAME, Listing, Shelf};
pub use outputs::FileKind;
pub use recorded::{Entry, Recorded};
pub use recorder::{Beginning, Recorder};
pub use saves::{GameKind, SaveManager};
pub use snapshot::{Label, Save};
pub use unread::Unread;
