//! The tests that use the game from outside: through the library, and through the program.

mod campaign;
mod check;
mod guide;
mod input;
mod rules;
mod saves;
mod scene;
mod terminal;
