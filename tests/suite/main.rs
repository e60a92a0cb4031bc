//! The tests that use the game from outside: through the library, and through the program.

mod campaign;
mod check;
mod danger;
mod dungeon;
mod errands;
mod guide;
mod input;
mod long;
mod plain;
mod realm;
mod rules;
mod saves;
mod scene;
mod sound;
mod sweep;
mod terminal;
mod unseen;
