//! Changes single entries of a RON struct or map, and leaves the rest of its text as it was typed.

use std::ops::Range;

use crate::content::{Outline, OutlineEntry, Token, tokens};

/// A valid RON text whose value is a struct or a map.
pub struct Document(pub String);

impl Document {
    /// Each key, with the text of its value.
    pub fn entries(&self) -> Vec<(String, &str)> {
        let entries = self.outline().entries.into_iter();
        entries.map(|entry| (entry.key, &self.0[entry.value])).collect()
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.entries().into_iter().find(|(known, _)| known == key).map(|(_, value)| value)
    }

    /// The comments inside the old value stay, behind the new one.
    pub fn set(&mut self, key: &str, value: &str) {
        match self.find(key) {
            Some(entry) => self.replace_code(entry.value, value),
            None => self.append(key, value),
        }
    }

    /// For a value that was made from the old one, and so has its comments already.
    pub fn overwrite(&mut self, key: &str, value: &str) {
        match self.find(key) {
            Some(entry) => self.0.replace_range(entry.value, value),
            None => self.append(key, value),
        }
    }

    pub fn remove(&mut self, key: &str) {
        let Some(entry) = self.find(key) else { return };
        self.replace_code(entry.span(), "");
        let line_start = self.0[..entry.key_span.start].rfind('\n').map_or(0, |at| at + 1);
        let line = self.0[line_start..].split_inclusive('\n').next().unwrap_or_default();
        if line.trim().is_empty() {
            self.0.replace_range(line_start..line_start + line.len(), "");
        }
    }

    fn find(&self, key: &str) -> Option<OutlineEntry> {
        self.outline().entries.into_iter().find(|entry| entry.key == key)
    }

    fn replace_code(&mut self, span: Range<usize>, code: &str) {
        let mut new = code.to_owned();
        for (token, text) in tokens(&self.0[span.clone()]) {
            if token == Token::Comment {
                new = new + " " + text;
            }
        }
        self.0.replace_range(span, &new);
    }

    /// On a line of its own, if the closing bracket has one.
    fn append(&mut self, key: &str, value: &str) {
        let Outline { open, entries, close } = self.outline();
        let is_map = self.0[open..].starts_with('{');
        let entry = if is_map { format!("{key:?}: {value}") } else { format!("{key}: {value}") };
        match self.indent_at(close) {
            Some(outer) => {
                let usual = format!("{outer}    ");
                let indent = entries.last().and_then(|it| self.indent_at(it.key_span.start));
                let ending = if self.0.contains("\r\n") { "\r\n" } else { "\n" };
                let line = format!("{}{entry},{ending}", indent.unwrap_or(&usual));
                self.0.insert_str(close - outer.len(), &line);
            }
            None if entries.is_empty() => self.0.insert_str(close, &entry),
            None => self.0.insert_str(close, &format!(" {entry}")),
        }
        if let Some(last) = entries.last().filter(|last| last.comma.is_none()) {
            self.0.insert(last.value.end, ',');
        }
    }

    /// `None` unless only blanks come before `at` on its line.
    fn indent_at(&self, at: usize) -> Option<&str> {
        let (_, indent) = self.0[..at].rsplit_once('\n')?;
        indent.trim().is_empty().then_some(indent)
    }

    fn outline(&self) -> Outline {
        Outline::of(&self.0, 0..self.0.len())
    }
}
