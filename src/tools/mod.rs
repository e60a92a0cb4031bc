//! Scripts, the checker and the bot.

pub mod adventure;
pub mod bot;
pub mod check;
pub mod script;
