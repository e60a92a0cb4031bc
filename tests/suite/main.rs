//! The tests that use the game from outside: through the library, and through the program.

mod adventures;
mod auto_actions;
mod campaign;
mod check;
mod chores;
mod danger;
mod dungeon;
mod guide;
mod input;
mod long;
mod night;
mod plain;
mod realm;
mod rules;
mod saves;
mod scene;
mod screens;
mod scripting;
mod sound;
mod sweep;
mod tactics;
mod terminal;
mod unseen;
