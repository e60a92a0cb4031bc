//! What tests and programs can say to the game, and learn from it.

mod expecting;
mod including;
mod library;
mod live;
mod setting_up;
