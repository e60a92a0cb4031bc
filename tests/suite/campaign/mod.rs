//! The shipped campaign, played by scripts and by the test pilot.
