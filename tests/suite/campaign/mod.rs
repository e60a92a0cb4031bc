//! The shipped campaign, played by scripts and by the test pilot.

mod examples;
mod pilot;
mod playthrough;
