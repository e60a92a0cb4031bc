//! The shipped campaign, played by scripts and by the bot.

mod bot;
mod examples;
mod loops;
mod playthrough;
