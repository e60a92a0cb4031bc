//! What the program makes of its arguments, files and commands, good and bad.
