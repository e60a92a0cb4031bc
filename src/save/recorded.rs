//! Reads a game's own recording back, in whatever state a crash left it.

use std::fs;
use std::path::PathBuf;

use super::Unread;
use super::recorder::{CRASHED, SAVED, UNREAD};

pub struct Recorded {
    pub path: PathBuf,
    /// Whole lines only.
    text: String,
}

/// What one line says.
pub enum Entry<'a> {
    Rules(&'a str),
    /// A line that says how the game began.
    Opening(&'a str),
    Action {
        command: &'a str,
        was_refused: bool,
    },
    /// `saved_on` is the turn, if the game was suspended here.
    Hash {
        hash: &'a str,
        saved_on: Option<u64>,
    },
    Unread(Vec<Unread>),
    /// The program panicked during or after the action before.
    Crash,
}

impl Recorded {
    /// `None` if the file cannot be read.
    pub fn read(path: PathBuf) -> Option<Self> {
        let text = whole_lines(&fs::read(&path).ok()?).to_owned();
        Some(Self { path, text })
    }

    /// In bytes, without a torn end.
    pub fn length(&self) -> u64 {
        self.text.len() as u64
    }

    pub fn entries(&self) -> Vec<Entry<'_>> {
        self.text.lines().filter_map(Entry::read).collect()
    }
}

/// A power cut can leave half a line, or a stretch of zeros or of old data. Half a line may look
/// like another command: `move ne` becomes `move n`.
fn whole_lines(bytes: &[u8]) -> &str {
    let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let text = text.split('\0').next().unwrap_or_default();
    text.rfind('\n').map_or("", |end| &text[..=end])
}

impl<'a> Entry<'a> {
    fn read(line: &'a str) -> Option<Self> {
        if let Some(pages) = line.strip_prefix(UNREAD) {
            return ron::from_str(pages).ok().map(Self::Unread);
        }
        if let Some(rest) = line.strip_prefix("expect hash == ") {
            let (hash, turn) = rest.split_once(SAVED).unwrap_or((rest, ""));
            return Some(Self::Hash { hash: hash.trim(), saved_on: turn.parse().ok() });
        }
        match line.split_once(' ').unwrap_or((line, "")) {
            _ if line == CRASHED => Some(Self::Crash),
            _ if line.is_empty() || line.starts_with('#') => None,
            ("rules", stamp) => Some(Self::Rules(stamp)),
            ("load" | "seed" | "start" | "permadeath" | "mode" | "calling" | "depth", _) => {
                Some(Self::Opening(line))
            }
            ("try", command) => Some(Self::Action { command, was_refused: true }),
            _ => Some(Self::Action { command: line, was_refused: false }),
        }
    }

    pub fn is_action(&self) -> bool {
        matches!(self, Self::Action { .. })
    }
}
