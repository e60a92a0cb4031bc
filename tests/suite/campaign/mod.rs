//! The shipped campaign, played by scripts and by the bot.

mod bot;
pub mod bot_choices;
mod builds;
pub mod examples;
