//! Whole screens, driven by keys and the mouse and drawn without a terminal.

mod aiming;
mod animation;
mod battles;
mod clarity;
#[cfg(unix)]
mod crash;
mod crowding;
mod fewer_keys;
mod gear;
mod letters;
mod map;
mod menus;
mod moor;
mod reloading;
mod run;
mod snapshots;
mod stories;
mod tactics;
mod town;
mod travel;
mod unread;
pub mod window;
mod wording;
mod yard;
