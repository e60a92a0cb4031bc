//! Words from files, and small helpers for building sentences.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

/// Prose that is safe to print: it holds no control character.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Text(Box<str>);

impl From<String> for Text {
    fn from(text: String) -> Self {
        if !text.contains(is_unprintable) {
            return Self(text.into());
        }
        // A string may be folded over several lines of its file.
        let unfolded = text.lines().map(str::trim).collect::<Vec<_>>().join(" ");
        Self(printable(&unfolded).into())
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Text> for String {
    fn from(text: Text) -> String {
        text.0.into()
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Control characters, and the marks that reorder the text around them.
pub(super) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Replaces, one for one, each character that could steer a terminal.
pub fn printable(text: &str) -> String {
    let replace = |c| match c {
        '\t' | '\n' | '\r' => ' ',
        c if is_unprintable(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(replace).collect()
}

pub fn capitalise(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map_or_else(String::new, |first| first.to_uppercase().chain(chars).collect())
}

/// "a", "a or b", "a, b or c".
pub fn join_words(words: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut words: Vec<String> = words.into_iter().map(|word| word.to_string()).collect();
    match words.pop() {
        Some(last) if !words.is_empty() => format!("{} {conjunction} {last}", words.join(", ")),
        last => last.unwrap_or_default(),
    }
}

impl Text {
    /// "a key", "an old key".
    pub fn with_article(&self) -> String {
        let vowel = self.starts_with(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U']);
        format!("{} {self}", if vowel { "an" } else { "a" })
    }
}
