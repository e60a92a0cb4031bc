//! Talk, the journal, and pages to read.

pub mod journal;
pub mod news;
pub mod passage;
pub mod reader;
pub mod talk;
#[cfg(test)]
mod tests;
