//! What the program makes of its arguments, files and commands, good and bad.

mod command_line;
mod faults;
mod limits;
mod map_files;
mod modding;
mod outputs;
pub mod program;
pub mod random_play;
mod recordings;
pub mod saved_forms;
mod scripts;
