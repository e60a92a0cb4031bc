//! Scripts, the checker and the bot.

pub mod bot;
pub mod check;
pub mod script;
