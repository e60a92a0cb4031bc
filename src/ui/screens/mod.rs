//! Every screen. A screen draws itself and answers keys, and `play` carries out what it asks for.

mod abilities;
pub mod battle;
pub mod character;
pub mod look;
pub mod map;
pub mod menus;
pub mod options;
pub mod overlay;
pub mod play;
pub mod replay;
pub mod run;
pub mod shop;
pub mod shortcut;
pub mod story;
pub mod title;
pub mod ui_action;
